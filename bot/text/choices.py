"""The Chinese for the words that options choose from, to be both read and offered."""

from bot.commands.spec import local

# By the English word: Simplified, Traditional, then any others.
CHINESE = {
    # Personal settings
    "yes": "是",
    "no": "否",
    "en": "英文",
    "zh-Hans": "简体中文 簡體中文",
    "zh-Hant": "繁体中文 繁體中文",
    "chinese": "汉字 漢字",
    "western": "图形 圖形",
    "me": "我的",
    "server": "服务器 伺服器",
    # Sides and results. Red is not named, since in other games it is not Red that starts.
    "first": "先手 先手 先手方",
    "second": "后手 後手 后手方 後手方",
    "win": "胜 勝",
    "loss": "负 負",
    "draw": "和棋",
    "1-0": "先手胜 先手勝 先胜 先勝",
    "0-1": "后手胜 後手勝 后胜 後勝 先负 先負",
    "-+": "先手弃权 先手棄權",
    "+-": "后手弃权 後手棄權",
    "both-forfeit": "双方弃权 雙方棄權",
    "both-lose": "双负 雙負",
    # What an opponent may ask
    "time": "时间 時間",
    "result": "结果 結果",
    "claim": "棋例",
    "witness": "见证 見證",
    "adjournment": "改期",
    "iron-pawns": "铁子棋 鐵子棋",
    "play": "对弈 對弈",
    "takeback": "悔棋",
    # Claims and rulings
    "repetition": "循环 循環 循环着法 循環著法",
    "limit": "限着 限著 自然限着 自然限著",
    "uphold": "成立",
    "dismiss": "驳回 駁回",
    "illegal-move": "违例着法 違例著法",
    "false-claim": "限着不实 限著不實",
    "stop": "停止 停止 停",
    "start": "开始 開始 开 開",
    # Regulations
    "community": "常规 常規",
    "one-evening": "一晚",
    "piaoyi": "飘逸 飄逸",
    "xiangqi": "象棋 象棋 中国象棋 中國象棋",
    "chess": "国际象棋 西洋棋 國際象棋",
    "gomoku": "五子棋",
    "other": "其他",
    "swiss": "积分编排 積分編排 积分编排制 積分編排制 瑞士制",
    "round-robin": "单循环 單循環 循环赛 循環賽",
    "double-round-robin": "双循环 雙循環",
    "scheveningen": "对抗赛 對抗賽",
    "halves": "上下半区 上下半區",
    "neighbours": "相邻 相鄰",
    "lot": "抽签 抽籤",
    "default": "默认 預設",
    "fide": "荷兰制 荷蘭制",
    "cxa": "中国规则 中國規則",
    "cxa-2007": "2007版",
    "cxa-2011": "2011版",
    "cxa-2020": "2020版",
    "wxf": "世象联 世象聯 世界规则 世界規則 亚洲棋规 亞洲棋規",
    "not-dutch": "不按荷兰制 不按荷蘭制",
    "second-bye": "再次轮空 再次輪空",
    "forbidden-pair": "不回避 不迴避",
    "rematch": "再次相遇",
}


def with_chinese(spellings: str) -> list[str]:
    """A choice's words, and the Chinese for any of them."""
    words = spellings.split()
    return words + " ".join(CHINESE.get(word, "") for word in words).split()


def local_word(spellings: str) -> str:
    """The word that a choice is offered as, in the reader's language."""
    words = spellings.split()
    return local(words[0], next((CHINESE[word] for word in words if word in CHINESE), ""))
