"""Telling when two spellings mean one region."""

import re
import unicodedata
from functools import lru_cache

# China's provinces and the like: Simplified, Traditional where it differs, Latin, and short.
_PROVINCES = """
北京 beijing peking 京, 天津 tianjin 津, 上海 shanghai 沪 滬, 重庆 重慶 chongqing 渝,
河北 hebei 冀, 山西 shanxi 晋 晉, 辽宁 遼寧 liaoning 辽 遼, 吉林 jilin 吉,
黑龙江 黑龍江 heilongjiang, 江苏 江蘇 jiangsu 苏 蘇, 浙江 zhejiang 浙, 安徽 anhui 皖,
福建 fujian 闽 閩, 江西 jiangxi 赣 贛, 山东 山東 shandong 鲁 魯, 河南 henan 豫, 湖北 hubei 鄂,
湖南 hunan 湘, 广东 廣東 guangdong 粤 粵, 海南 hainan 琼 瓊, 四川 sichuan 川 蜀,
贵州 貴州 guizhou 黔, 云南 雲南 yunnan 滇, 陕西 陝西 shaanxi 陕 陝, 甘肃 甘肅 gansu 甘,
青海 qinghai, 台湾 台灣 臺灣 taiwan, 内蒙古 內蒙古 内蒙 內蒙 innermongolia neimenggu,
广西 廣西 guangxi 桂, 西藏 tibet xizang, 宁夏 寧夏 ningxia, 新疆 xinjiang,
香港 hongkong hk 港, 澳门 澳門 macau macao
"""
_USUAL = {each: row.split()[0] for row in _PROVINCES.split(",") for each in row.split()}
_COUNTRY = re.compile(r"^(?:中[国國]|china)|china$")
_RANK = re.compile(
    r"(?:省|市|(?:[壮壯回]族|[维維]吾[尔爾])?自治[区區]|特[别別]行政[区區]"
    r"|province|city|autonomousregion)?(?:代表)?[队隊]?$"
)


@lru_cache(maxsize=4_096)
def region_key(region: str) -> str:
    """Equal for 山东, 山东省, 山東 and Shandong; for any name, whatever its case or spacing."""
    folded = unicodedata.normalize("NFKC", region).casefold()
    key = re.sub(r"[\s.,'’·、。_-]", "", folded) or folded
    if key == "吉林市":  # a city in the province of that name
        return key
    bare = _RANK.sub("", key, count=1)
    if province := _USUAL.get(_RANK.sub("", _COUNTRY.sub("", key), count=1)):
        return province
    # 杭州市 is 杭州, but 沙市 is not 沙, nor Kansas City Kansas.
    return bare if len(bare) > 1 and not key.isascii() else key
