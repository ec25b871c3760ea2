-- {"now": "2026-01-06T16:00:00+00:00", "ids": {"@Organiser": 1456255637913600004, "@Referee": 1456255637913600003, "@everyone": 1456255637913600001, "#tournament": 1456255637913600005, "organiser": 1456255637913600000, "referee": 1456255637913600065, "ann": 1456255637913600038, "bob": 1456255637913600106, "cat": 1456255637913600109, "dan": 1456255637913600112, "eve": 1456258154496000017, "fay": 1456258154496000022, "gus": 1456255637913600041, "hal": 1456255637913600044, "ivy": 1456255637913600047}, "standings": {"Spring Cup": [[1, "安", 1.0, {"buchholz": 1.0, "wins": 1, "fouls": 0, "black-wins": 0, "black-games": 1, "previous-rounds": 1.0}], [2, "cat", 1.0, {"buchholz": 1.0, "wins": 1, "fouls": 0, "black-wins": 0, "black-games": 0, "previous-rounds": 1.0}], [3, "Offline Olga", 1.0, {"buchholz": 0.5, "wins": 1, "fouls": 0, "black-wins": 0, "black-games": 0, "previous-rounds": 1.0}], [4, "bob", 0.5, {"buchholz": 0.5, "wins": 0, "fouls": 0, "black-wins": 0, "black-games": 1, "previous-rounds": 0.5}], [4, "eve", 0.5, {"buchholz": 0.5, "wins": 0, "fouls": 0, "black-wins": 0, "black-games": 1, "previous-rounds": 0.5}], [6, "fay", 0.0, {"buchholz": 1.5, "wins": 0, "fouls": 0, "black-wins": 0, "black-games": 1, "previous-rounds": 0.0}], [7, "dan", 0.0, {"buchholz": 1.5, "wins": 0, "fouls": 1, "black-wins": 0, "black-games": 2, "previous-rounds": 0.0}]], "League": [[1, "North", 2.0, {"game-points": 2.0, "sonneborn-berger": 0.0, "direct-encounter": 0, "board-sonneborn-berger": 0.0}], [2, "South", 0.0, {"game-points": 0.0, "sonneborn-berger": 0.0, "direct-encounter": 0, "board-sonneborn-berger": 0.0}]], "Winter Cup": [[1, "ann", 1.0, {"buchholz": 0.0, "wins": 1, "fouls": 0, "black-wins": 0, "black-games": 0, "previous-rounds": 0}], [1, "ivy", 1.0, {"buchholz": 0.0, "wins": 1, "fouls": 0, "black-wins": 0, "black-games": 0, "previous-rounds": 0}], [3, "gus", 0.0, {"buchholz": 1.0, "wins": 0, "fouls": 0, "black-wins": 0, "black-games": 1, "previous-rounds": 0}], [3, "Entry 3", 0.0, {"buchholz": 1.0, "wins": 0, "fouls": 0, "black-wins": 0, "black-games": 1, "previous-rounds": 0}]]}}
PRAGMA user_version = 3;
BEGIN TRANSACTION;
CREATE TABLE journals (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    kind TEXT NOT NULL,
    guild INTEGER NOT NULL,
    title TEXT NOT NULL DEFAULT '',
    closed INTEGER NOT NULL DEFAULT 0
, number INTEGER NOT NULL DEFAULT 0);
INSERT INTO "journals" VALUES(1,'server',1456255637913600001,'',0,0);
INSERT INTO "journals" VALUES(2,'event',1456255637913600001,'Winter Cup',1,1);
INSERT INTO "journals" VALUES(3,'event',1456255637913600001,'Washout',1,2);
INSERT INTO "journals" VALUES(4,'event',1456255637913600001,'League',1,3);
INSERT INTO "journals" VALUES(5,'casual',1456255637913600001,'Casual game',1,0);
INSERT INTO "journals" VALUES(6,'event',1456255637913600001,'',0,4);
CREATE TABLE lines (
    journal INTEGER NOT NULL REFERENCES journals ON DELETE CASCADE,
    seq INTEGER NOT NULL,
    at TEXT NOT NULL,
    kind TEXT NOT NULL,
    fact TEXT NOT NULL,
    PRIMARY KEY (journal, seq)
) WITHOUT ROWID;
INSERT INTO "lines" VALUES(1,1,'2026-01-01T12:00:00+00:00','SetUp','{"setup":{"channel":1456255637913600005,"referee_role":1456255637913600003,"organiser_role":null,"zone":"Asia/Shanghai","language":"en","boards":null}}');
INSERT INTO "lines" VALUES(1,2,'2026-01-01T12:00:00+00:00','Banned','{"account":1,"event":2,"expulsion":19}');
INSERT INTO "lines" VALUES(1,3,'2026-01-01T12:00:00+00:00','Banned','{"account":1,"event":2,"expulsion":22}');
INSERT INTO "lines" VALUES(1,4,'2026-01-01T12:00:00+00:00','BanLifted','{"event":2,"expulsion":22,"reason":1}');
INSERT INTO "lines" VALUES(2,1,'2026-01-01T12:00:00+00:00','Created','{"charter":{"name":"Winter Cup","zone":"Asia/Shanghai","language":"en","channel":null,"regulations":{"cap":9999,"signup_closes":"PT3600S","system":"swiss","rounds":9,"round_length":"P2D","publish_at":"23:00:00","back_to_back":false,"start_after":"PT300S","last_start":"PT7200S","hold":"PT43200S","review":false,"text_mode":false,"sections":[],"groups":0,"top_cut":0,"playoff":false,"third_place":true,"match_games":1,"fast_games":2,"fast_clock":null,"boards":0,"fixed_roster":false,"first_round":"halves","engine":"default","regions_apart":0,"win_points":1,"second_draw_points":0,"strike_leavers":false,"tiebreaks":[],"unplayed":"cxa","game":"xiangqi","clock":{"base":"PT600S","increment":"P0D","per_move":"PT60S"},"illegal_is_foul":false,"rules":"cxa-2011","move_limit":50,"no_show":"PT900S","disconnect":"PT90S","confirm_within":"PT43200S","record_required":false,"witness_required":false,"forfeits_to_withdraw":2,"fouls_to_lose":3,"illegal_moves_to_lose":2,"takebacks_to_lose":3,"false_claims_to_lose":2,"warnings_to_expel":3,"appeal_within":"PT5400S","absent_appeal_within":"P1D","grandmasters":2,"masters_percent":30,"region_places":3,"region_mean_places":false},"casual":false},"lots":235661619192072,"follows":null}');
INSERT INTO "lines" VALUES(2,2,'2026-01-01T12:00:00+00:00','Scheduled','{"times":["2026-01-02T15:00:00Z","2026-01-04T15:00:00Z","2026-01-06T15:00:00Z","2026-01-08T15:00:00Z","2026-01-10T15:00:00Z","2026-01-12T15:00:00Z","2026-01-14T15:00:00Z","2026-01-16T15:00:00Z","2026-01-18T15:00:00Z","2026-01-20T15:00:00Z"],"announce":false}');
INSERT INTO "lines" VALUES(2,3,'2026-01-01T12:00:00+00:00','SignupOpened','{}');
INSERT INTO "lines" VALUES(2,4,'2026-01-01T12:00:00+00:00','Amended','{"charter":{"name":"Winter Cup","zone":"Asia/Shanghai","language":"en","channel":null,"regulations":{"cap":9999,"signup_closes":"PT3600S","system":"swiss","rounds":1,"round_length":"P2D","publish_at":"23:00:00","back_to_back":false,"start_after":"PT300S","last_start":"PT7200S","hold":"PT43200S","review":false,"text_mode":false,"sections":[],"groups":0,"top_cut":0,"playoff":false,"third_place":true,"match_games":1,"fast_games":2,"fast_clock":null,"boards":0,"fixed_roster":false,"first_round":"halves","engine":"default","regions_apart":0,"win_points":1,"second_draw_points":0,"strike_leavers":false,"tiebreaks":[],"unplayed":"cxa","game":"xiangqi","clock":{"base":"PT600S","increment":"P0D","per_move":"PT60S"},"illegal_is_foul":false,"rules":"cxa-2011","move_limit":50,"no_show":"PT900S","disconnect":"PT90S","confirm_within":"PT43200S","record_required":false,"witness_required":false,"forfeits_to_withdraw":2,"fouls_to_lose":3,"illegal_moves_to_lose":2,"takebacks_to_lose":3,"false_claims_to_lose":2,"warnings_to_expel":3,"appeal_within":"PT5400S","absent_appeal_within":"P1D","grandmasters":2,"masters_percent":30,"region_places":3,"region_mean_places":false},"casual":false}}');
INSERT INTO "lines" VALUES(2,5,'2026-01-01T12:00:00+00:00','Scheduled','{"times":["2026-01-02T15:00:00Z","2026-01-04T15:00:00Z"],"announce":false}');
INSERT INTO "lines" VALUES(2,6,'2026-01-01T12:00:00+00:00','Entered','{"entry":1,"profile":{"name":1,"account":2,"region":null,"site_name":null,"rating":null,"born":null},"waiting":false,"corrected":false}');
INSERT INTO "lines" VALUES(2,7,'2026-01-01T12:00:00+00:00','Entered','{"entry":2,"profile":{"name":1,"account":2,"region":null,"site_name":null,"rating":null,"born":null},"waiting":false,"corrected":false}');
INSERT INTO "lines" VALUES(2,8,'2026-01-01T12:00:00+00:00','Entered','{"entry":3,"profile":{"name":1,"account":2,"region":null,"site_name":null,"rating":null,"born":null},"waiting":false,"corrected":false}');
INSERT INTO "lines" VALUES(2,9,'2026-01-01T12:00:00+00:00','Entered','{"entry":4,"profile":{"name":1,"account":2,"region":null,"site_name":null,"rating":null,"born":null},"waiting":false,"corrected":false}');
INSERT INTO "lines" VALUES(2,10,'2026-01-01T12:00:00+00:00','Started','{"seeding":[1,2,3,4],"teams":[]}');
INSERT INTO "lines" VALUES(2,11,'2026-01-01T12:00:00+00:00','Scheduled','{"times":["2026-01-01T12:00:00Z","2026-01-03T15:00:00Z"],"announce":false}');
INSERT INTO "lines" VALUES(2,12,'2026-01-01T12:00:00+00:00','Published','{"round":1,"bye":null}');
INSERT INTO "lines" VALUES(2,13,'2026-01-01T12:00:00+00:00','Paired','{"game":1,"round":1,"board":1,"red":1,"black":3,"fixed_time":null,"match":null,"leg":null}');
INSERT INTO "lines" VALUES(2,14,'2026-01-01T12:00:00+00:00','Paired','{"game":2,"round":1,"board":2,"red":4,"black":2,"fixed_time":null,"match":null,"leg":null}');
INSERT INTO "lines" VALUES(2,15,'2026-01-01T12:00:00+00:00','Delivered','{"game":1,"line":13,"posted":"2026-01-01T12:00:00Z","quiet":false}');
INSERT INTO "lines" VALUES(2,16,'2026-01-01T12:00:00+00:00','Delivered','{"game":2,"line":14,"posted":"2026-01-01T12:00:00Z","quiet":false}');
INSERT INTO "lines" VALUES(2,17,'2026-01-01T12:00:00+00:00','Spoke','{"game":1,"side":"black","awaited":false,"elsewhere":false}');
INSERT INTO "lines" VALUES(2,18,'2026-01-01T12:00:00+00:00','Decided','{"game":1,"score":"1-0","ground":"resigned","reason":null,"causes":[]}');
INSERT INTO "lines" VALUES(2,19,'2026-01-01T12:00:00+00:00','Departed','{"entry":2,"how":"expelled","reason":1,"causes":[]}');
INSERT INTO "lines" VALUES(2,20,'2026-01-01T12:00:00+00:00','Decided','{"game":2,"score":"+-","ground":"withdrawal","reason":null,"causes":[19]}');
INSERT INTO "lines" VALUES(2,21,'2026-01-01T12:00:00+00:00','AllDecided','{}');
INSERT INTO "lines" VALUES(2,22,'2026-01-01T12:00:00+00:00','Departed','{"entry":4,"how":"expelled","reason":1,"causes":[]}');
INSERT INTO "lines" VALUES(2,23,'2026-01-01T12:00:00+00:00','Awarded','{"entry":1,"reason":1}');
INSERT INTO "lines" VALUES(2,24,'2026-01-01T12:00:00+00:00','Finished','{"grandmasters":[1],"masters":[]}');
INSERT INTO "lines" VALUES(3,1,'2026-01-01T12:00:00+00:00','Created','{"charter":{"name":"Washout","zone":"Asia/Shanghai","language":"en","channel":null,"regulations":{"cap":9999,"signup_closes":"PT3600S","system":"swiss","rounds":9,"round_length":"P2D","publish_at":"23:00:00","back_to_back":false,"start_after":"PT300S","last_start":"PT7200S","hold":"PT43200S","review":false,"text_mode":false,"sections":[],"groups":0,"top_cut":0,"playoff":false,"third_place":true,"match_games":1,"fast_games":2,"fast_clock":null,"boards":0,"fixed_roster":false,"first_round":"halves","engine":"default","regions_apart":0,"win_points":1,"second_draw_points":0,"strike_leavers":false,"tiebreaks":[],"unplayed":"cxa","game":"xiangqi","clock":{"base":"PT600S","increment":"P0D","per_move":"PT60S"},"illegal_is_foul":false,"rules":"cxa-2011","move_limit":50,"no_show":"PT900S","disconnect":"PT90S","confirm_within":"PT43200S","record_required":false,"witness_required":false,"forfeits_to_withdraw":2,"fouls_to_lose":3,"illegal_moves_to_lose":2,"takebacks_to_lose":3,"false_claims_to_lose":2,"warnings_to_expel":3,"appeal_within":"PT5400S","absent_appeal_within":"P1D","grandmasters":2,"masters_percent":30,"region_places":3,"region_mean_places":false},"casual":false},"lots":4037971043848,"follows":null}');
INSERT INTO "lines" VALUES(3,2,'2026-01-01T12:00:00+00:00','Scheduled','{"times":["2026-01-03T15:00:00Z","2026-01-05T15:00:00Z","2026-01-07T15:00:00Z","2026-01-09T15:00:00Z","2026-01-11T15:00:00Z","2026-01-13T15:00:00Z","2026-01-15T15:00:00Z","2026-01-17T15:00:00Z","2026-01-19T15:00:00Z","2026-01-21T15:00:00Z"],"announce":false}');
INSERT INTO "lines" VALUES(3,3,'2026-01-01T12:00:00+00:00','SignupOpened','{}');
INSERT INTO "lines" VALUES(3,4,'2026-01-01T12:00:00+00:00','Cancelled','{"reason":1}');
INSERT INTO "lines" VALUES(4,1,'2026-01-01T12:00:00+00:00','Created','{"charter":{"name":"League","zone":"Asia/Shanghai","language":"en","channel":null,"regulations":{"cap":9999,"signup_closes":"PT3600S","system":"swiss","rounds":9,"round_length":"P2D","publish_at":"23:00:00","back_to_back":false,"start_after":"PT300S","last_start":"PT7200S","hold":"PT43200S","review":false,"text_mode":false,"sections":[],"groups":0,"top_cut":0,"playoff":false,"third_place":true,"match_games":1,"fast_games":2,"fast_clock":null,"boards":0,"fixed_roster":false,"first_round":"halves","engine":"default","regions_apart":0,"win_points":1,"second_draw_points":0,"strike_leavers":false,"tiebreaks":[],"unplayed":"cxa","game":"xiangqi","clock":{"base":"PT600S","increment":"P0D","per_move":"PT60S"},"illegal_is_foul":false,"rules":"cxa-2011","move_limit":50,"no_show":"PT900S","disconnect":"PT90S","confirm_within":"PT43200S","record_required":false,"witness_required":false,"forfeits_to_withdraw":2,"fouls_to_lose":3,"illegal_moves_to_lose":2,"takebacks_to_lose":3,"false_claims_to_lose":2,"warnings_to_expel":3,"appeal_within":"PT5400S","absent_appeal_within":"P1D","grandmasters":2,"masters_percent":30,"region_places":3,"region_mean_places":false},"casual":false},"lots":140756811573366,"follows":null}');
INSERT INTO "lines" VALUES(4,2,'2026-01-01T12:00:00+00:00','Scheduled','{"times":["2026-01-03T15:00:00Z","2026-01-05T15:00:00Z","2026-01-07T15:00:00Z","2026-01-09T15:00:00Z","2026-01-11T15:00:00Z","2026-01-13T15:00:00Z","2026-01-15T15:00:00Z","2026-01-17T15:00:00Z","2026-01-19T15:00:00Z","2026-01-21T15:00:00Z"],"announce":false}');
INSERT INTO "lines" VALUES(4,3,'2026-01-01T12:00:00+00:00','SignupOpened','{}');
INSERT INTO "lines" VALUES(4,4,'2026-01-01T12:00:00+00:00','Amended','{"charter":{"name":"League","zone":"Asia/Shanghai","language":"en","channel":null,"regulations":{"cap":9999,"signup_closes":"PT3600S","system":"swiss","rounds":9,"round_length":"P2D","publish_at":"23:00:00","back_to_back":false,"start_after":"PT300S","last_start":"PT7200S","hold":"PT43200S","review":false,"text_mode":false,"sections":[],"groups":0,"top_cut":0,"playoff":false,"third_place":true,"match_games":1,"fast_games":2,"fast_clock":null,"boards":2,"fixed_roster":false,"first_round":"halves","engine":"default","regions_apart":0,"win_points":1,"second_draw_points":0,"strike_leavers":false,"tiebreaks":[],"unplayed":"cxa","game":"xiangqi","clock":{"base":"PT600S","increment":"P0D","per_move":"PT60S"},"illegal_is_foul":false,"rules":"cxa-2011","move_limit":50,"no_show":"PT900S","disconnect":"PT90S","confirm_within":"PT43200S","record_required":false,"witness_required":false,"forfeits_to_withdraw":2,"fouls_to_lose":3,"illegal_moves_to_lose":2,"takebacks_to_lose":3,"false_claims_to_lose":2,"warnings_to_expel":3,"appeal_within":"PT5400S","absent_appeal_within":"P1D","grandmasters":2,"masters_percent":30,"region_places":3,"region_mean_places":false},"casual":false}}');
INSERT INTO "lines" VALUES(4,5,'2026-01-01T12:00:00+00:00','Entered','{"entry":1,"profile":{"name":1,"account":2,"region":null,"site_name":null,"rating":1900,"born":null},"waiting":false,"corrected":false}');
INSERT INTO "lines" VALUES(4,6,'2026-01-01T12:00:00+00:00','Entered','{"entry":2,"profile":{"name":1,"account":2,"region":null,"site_name":null,"rating":1800,"born":null},"waiting":false,"corrected":false}');
INSERT INTO "lines" VALUES(4,7,'2026-01-01T12:00:00+00:00','Entered','{"entry":3,"profile":{"name":1,"account":2,"region":null,"site_name":null,"rating":1700,"born":null},"waiting":false,"corrected":false}');
INSERT INTO "lines" VALUES(4,8,'2026-01-01T12:00:00+00:00','Entered','{"entry":4,"profile":{"name":1,"account":2,"region":null,"site_name":null,"rating":1600,"born":null},"waiting":false,"corrected":false}');
INSERT INTO "lines" VALUES(4,9,'2026-01-01T12:00:00+00:00','TeamFormed','{"team":1,"name":"North","captain":1,"region":"Hebei"}');
INSERT INTO "lines" VALUES(4,10,'2026-01-01T12:00:00+00:00','Rostered','{"team":1,"roster":[1],"non_members":[]}');
INSERT INTO "lines" VALUES(4,11,'2026-01-01T12:00:00+00:00','Invited','{"team":1,"entry":2}');
INSERT INTO "lines" VALUES(4,12,'2026-01-01T12:00:00+00:00','Rostered','{"team":1,"roster":[1,2],"non_members":[]}');
INSERT INTO "lines" VALUES(4,13,'2026-01-01T12:00:00+00:00','TeamFormed','{"team":2,"name":"South","captain":1,"region":""}');
INSERT INTO "lines" VALUES(4,14,'2026-01-01T12:00:00+00:00','Rostered','{"team":2,"roster":[3],"non_members":[]}');
INSERT INTO "lines" VALUES(4,15,'2026-01-01T12:00:00+00:00','Invited','{"team":2,"entry":4}');
INSERT INTO "lines" VALUES(4,16,'2026-01-01T12:00:00+00:00','OfferClosed','{"team":2,"line":15}');
INSERT INTO "lines" VALUES(4,17,'2026-01-01T12:00:00+00:00','Applied','{"team":2,"entry":4}');
INSERT INTO "lines" VALUES(4,18,'2026-01-01T12:00:00+00:00','Rostered','{"team":2,"roster":[3,4],"non_members":[]}');
INSERT INTO "lines" VALUES(4,19,'2026-01-01T12:00:00+00:00','LinedUp','{"team":2,"round":1,"entries":[3]}');
INSERT INTO "lines" VALUES(4,20,'2026-01-01T12:00:00+00:00','Amended','{"charter":{"name":"League","zone":"Asia/Shanghai","language":"en","channel":null,"regulations":{"cap":9999,"signup_closes":"PT3600S","system":"round-robin","rounds":1,"round_length":"P2D","publish_at":"23:00:00","back_to_back":false,"start_after":"PT300S","last_start":"PT7200S","hold":"PT43200S","review":false,"text_mode":false,"sections":[],"groups":0,"top_cut":0,"playoff":false,"third_place":true,"match_games":1,"fast_games":2,"fast_clock":null,"boards":2,"fixed_roster":false,"first_round":"halves","engine":"default","regions_apart":0,"win_points":1,"second_draw_points":0,"strike_leavers":false,"tiebreaks":[],"unplayed":"cxa","game":"xiangqi","clock":{"base":"PT600S","increment":"P0D","per_move":"PT60S"},"illegal_is_foul":false,"rules":"cxa-2011","move_limit":50,"no_show":"PT900S","disconnect":"PT90S","confirm_within":"PT43200S","record_required":false,"witness_required":false,"forfeits_to_withdraw":2,"fouls_to_lose":3,"illegal_moves_to_lose":2,"takebacks_to_lose":3,"false_claims_to_lose":2,"warnings_to_expel":3,"appeal_within":"PT5400S","absent_appeal_within":"P1D","grandmasters":2,"masters_percent":30,"region_places":3,"region_mean_places":false},"casual":false}}');
INSERT INTO "lines" VALUES(4,21,'2026-01-01T12:00:00+00:00','Started','{"seeding":[1,2,3,4],"teams":[1,2]}');
INSERT INTO "lines" VALUES(4,22,'2026-01-01T12:00:00+00:00','Scheduled','{"times":["2026-01-01T12:00:00Z","2026-01-03T15:00:00Z"],"announce":false}');
INSERT INTO "lines" VALUES(4,23,'2026-01-01T12:00:00+00:00','Published','{"round":1,"bye":null}');
INSERT INTO "lines" VALUES(4,24,'2026-01-01T12:00:00+00:00','Matched','{"match":1,"round":1,"table":1,"first":1,"second":2}');
INSERT INTO "lines" VALUES(4,25,'2026-01-01T12:00:00+00:00','Paired','{"game":1,"round":1,"board":1,"red":1,"black":3,"fixed_time":null,"match":1,"leg":null}');
INSERT INTO "lines" VALUES(4,26,'2026-01-01T12:00:00+00:00','Walkover','{"match":1,"entry":2}');
INSERT INTO "lines" VALUES(4,27,'2026-01-01T12:00:00+00:00','Delivered','{"game":1,"line":25,"posted":"2026-01-01T12:00:00Z","quiet":false}');
INSERT INTO "lines" VALUES(4,28,'2026-01-01T12:00:00+00:00','Spoke','{"game":1,"side":"black","awaited":false,"elsewhere":false}');
INSERT INTO "lines" VALUES(4,29,'2026-01-01T12:00:00+00:00','Decided','{"game":1,"score":"1-0","ground":"resigned","reason":null,"causes":[]}');
INSERT INTO "lines" VALUES(4,30,'2026-01-01T12:00:00+00:00','CardMade','{"match":1,"results":[29]}');
INSERT INTO "lines" VALUES(4,31,'2026-01-01T12:00:00+00:00','AllDecided','{}');
INSERT INTO "lines" VALUES(4,32,'2026-01-01T12:00:00+00:00','CardSigned','{"match":1,"team":1}');
INSERT INTO "lines" VALUES(4,33,'2026-01-01T12:00:00+00:00','CardSigned','{"match":1,"team":2}');
INSERT INTO "lines" VALUES(4,34,'2026-01-01T12:00:00+00:00','Referred','{"matter":"signature","game":null,"entry":null,"statement":null,"against":null,"private":false,"match":1,"team":null,"kept_from":[],"told":[],"doubts":[]}');
INSERT INTO "lines" VALUES(4,35,'2026-01-01T12:00:00+00:00','CardSigned','{"match":1,"team":null}');
INSERT INTO "lines" VALUES(4,36,'2026-01-01T12:00:00+00:00','CaseClosed','{"case":34,"upheld":null,"reason":null}');
INSERT INTO "lines" VALUES(4,37,'2026-01-01T12:00:00+00:00','Finished','{"grandmasters":[],"masters":[]}');
INSERT INTO "lines" VALUES(5,1,'2026-01-01T12:00:00+00:00','Created','{"charter":{"name":"Casual game","zone":"Asia/Shanghai","language":"en","channel":1456255637913600005,"regulations":{"cap":9999,"signup_closes":"PT3600S","system":"swiss","rounds":1,"round_length":"P2D","publish_at":"23:00:00","back_to_back":false,"start_after":"PT300S","last_start":"PT7200S","hold":"PT43200S","review":false,"text_mode":false,"sections":[],"groups":0,"top_cut":0,"playoff":false,"third_place":true,"match_games":1,"fast_games":2,"fast_clock":null,"boards":0,"fixed_roster":false,"first_round":"halves","engine":"default","regions_apart":0,"win_points":1,"second_draw_points":0,"strike_leavers":false,"tiebreaks":[],"unplayed":"cxa","game":"xiangqi","clock":{"base":"PT600S","increment":"P0D","per_move":"PT60S"},"illegal_is_foul":false,"rules":"cxa-2011","move_limit":50,"no_show":"PT900S","disconnect":"PT90S","confirm_within":"PT43200S","record_required":false,"witness_required":false,"forfeits_to_withdraw":2,"fouls_to_lose":3,"illegal_moves_to_lose":2,"takebacks_to_lose":3,"false_claims_to_lose":2,"warnings_to_expel":3,"appeal_within":"PT5400S","absent_appeal_within":"P1D","grandmasters":2,"masters_percent":30,"region_places":3,"region_mean_places":false},"casual":true},"lots":0,"follows":null}');
INSERT INTO "lines" VALUES(5,2,'2026-01-01T12:00:00+00:00','Scheduled','{"times":["2026-01-01T12:00:00Z","2035-12-30T12:00:00Z"],"announce":false}');
INSERT INTO "lines" VALUES(5,3,'2026-01-01T12:00:00+00:00','Entered','{"entry":1,"profile":{"name":1,"account":2,"region":null,"site_name":null,"rating":null,"born":null},"waiting":false,"corrected":false}');
INSERT INTO "lines" VALUES(5,4,'2026-01-01T12:00:00+00:00','Entered','{"entry":2,"profile":{"name":1,"account":2,"region":null,"site_name":null,"rating":null,"born":null},"waiting":false,"corrected":false}');
INSERT INTO "lines" VALUES(5,5,'2026-01-01T12:00:00+00:00','Started','{"seeding":[1,2],"teams":[]}');
INSERT INTO "lines" VALUES(5,6,'2026-01-01T12:00:00+00:00','Published','{"round":1,"bye":null}');
INSERT INTO "lines" VALUES(5,7,'2026-01-01T12:00:00+00:00','Paired','{"game":1,"round":1,"board":1,"red":1,"black":2,"fixed_time":null,"match":null,"leg":null}');
INSERT INTO "lines" VALUES(5,8,'2026-01-01T12:00:00+00:00','PlayAsked','{"game":1,"side":"red","opening":{"start":"rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1","line":"","by_board":null,"stated":null,"irregular":false,"colours_swapped":false}}');
INSERT INTO "lines" VALUES(5,9,'2026-01-01T12:00:00+00:00','Answered','{"game":1,"topic":"play","ask":8,"side":"black","yes":true,"reason":null}');
INSERT INTO "lines" VALUES(5,10,'2026-01-01T12:00:00+00:00','PlayBegan','{"game":1,"moves":{"start":"rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1","line":"","by_board":null,"stated":null,"irregular":false,"colours_swapped":false},"control":{"base":"PT600S","increment":"P0D","per_move":"PT60S"}}');
INSERT INTO "lines" VALUES(5,11,'2026-01-01T12:00:00+00:00','Delivered','{"game":1,"line":10,"posted":"2026-01-01T12:00:00Z","quiet":false}');
INSERT INTO "lines" VALUES(5,12,'2026-01-01T12:00:00+00:00','Moved','{"game":1,"side":"red","move":"h2e2","spent":"P0D","stamp":1456255637913600169,"claimable":false}');
INSERT INTO "lines" VALUES(5,13,'2026-01-01T12:00:00+00:00','Delivered','{"game":1,"line":12,"posted":"2026-01-01T12:00:00Z","quiet":false}');
INSERT INTO "lines" VALUES(5,14,'2026-01-01T12:00:00+00:00','Decided','{"game":1,"score":"1-0","ground":"resigned","reason":null,"causes":[]}');
INSERT INTO "lines" VALUES(5,15,'2026-01-01T12:05:00+00:00','Closed','{}');
INSERT INTO "lines" VALUES(6,1,'2026-01-01T12:10:00+00:00','Created','{"charter":{"name":"Spring Cup","zone":"Asia/Shanghai","language":"en","channel":null,"regulations":{"cap":9999,"signup_closes":"PT3600S","system":"swiss","rounds":9,"round_length":"P2D","publish_at":"23:00:00","back_to_back":false,"start_after":"PT300S","last_start":"PT7200S","hold":"PT43200S","review":false,"text_mode":false,"sections":[],"groups":0,"top_cut":0,"playoff":false,"third_place":true,"match_games":1,"fast_games":2,"fast_clock":null,"boards":0,"fixed_roster":false,"first_round":"halves","engine":"default","regions_apart":0,"win_points":1,"second_draw_points":0,"strike_leavers":false,"tiebreaks":[],"unplayed":"cxa","game":"xiangqi","clock":{"base":"PT600S","increment":"P0D","per_move":"PT60S"},"illegal_is_foul":false,"rules":"cxa-2011","move_limit":50,"no_show":"PT900S","disconnect":"PT90S","confirm_within":"PT43200S","record_required":false,"witness_required":false,"forfeits_to_withdraw":2,"fouls_to_lose":3,"illegal_moves_to_lose":2,"takebacks_to_lose":3,"false_claims_to_lose":2,"warnings_to_expel":3,"appeal_within":"PT5400S","absent_appeal_within":"P1D","grandmasters":2,"masters_percent":30,"region_places":3,"region_mean_places":false},"casual":false},"lots":205564930221517,"follows":null}');
INSERT INTO "lines" VALUES(6,2,'2026-01-01T12:10:00+00:00','Scheduled','{"times":["2026-01-04T15:00:00Z","2026-01-06T15:00:00Z","2026-01-08T15:00:00Z","2026-01-10T15:00:00Z","2026-01-12T15:00:00Z","2026-01-14T15:00:00Z","2026-01-16T15:00:00Z","2026-01-18T15:00:00Z","2026-01-20T15:00:00Z","2026-01-22T15:00:00Z"],"announce":false}');
INSERT INTO "lines" VALUES(6,3,'2026-01-01T12:10:00+00:00','SignupOpened','{}');
INSERT INTO "lines" VALUES(6,4,'2026-01-01T12:10:00+00:00','Amended','{"charter":{"name":"Spring Cup","zone":"Asia/Shanghai","language":"en","channel":null,"regulations":{"cap":9999,"signup_closes":"PT3600S","system":"swiss","rounds":3,"round_length":"P2D","publish_at":"23:00:00","back_to_back":false,"start_after":"PT300S","last_start":"PT7200S","hold":"PT43200S","review":false,"text_mode":false,"sections":[],"groups":0,"top_cut":0,"playoff":false,"third_place":true,"match_games":1,"fast_games":2,"fast_clock":null,"boards":0,"fixed_roster":false,"first_round":"halves","engine":"default","regions_apart":0,"win_points":1,"second_draw_points":0,"strike_leavers":false,"tiebreaks":[],"unplayed":"cxa","game":"xiangqi","clock":{"base":"PT600S","increment":"P0D","per_move":"PT60S"},"illegal_is_foul":false,"rules":"cxa-2011","move_limit":50,"no_show":"PT900S","disconnect":"PT90S","confirm_within":"PT43200S","record_required":false,"witness_required":false,"forfeits_to_withdraw":2,"fouls_to_lose":3,"illegal_moves_to_lose":2,"takebacks_to_lose":3,"false_claims_to_lose":2,"warnings_to_expel":3,"appeal_within":"PT5400S","absent_appeal_within":"P1D","grandmasters":2,"masters_percent":30,"region_places":3,"region_mean_places":false},"casual":false}}');
INSERT INTO "lines" VALUES(6,5,'2026-01-01T12:10:00+00:00','Scheduled','{"times":["2026-01-04T15:00:00Z","2026-01-06T15:00:00Z","2026-01-08T15:00:00Z","2026-01-10T15:00:00Z"],"announce":false}');
INSERT INTO "lines" VALUES(6,6,'2026-01-01T12:10:00+00:00','Amended','{"charter":{"name":"Spring Cup","zone":"Asia/Shanghai","language":"en","channel":null,"regulations":{"cap":6,"signup_closes":"PT3600S","system":"swiss","rounds":3,"round_length":"P2D","publish_at":"23:00:00","back_to_back":false,"start_after":"PT300S","last_start":"PT7200S","hold":"PT43200S","review":false,"text_mode":false,"sections":[],"groups":0,"top_cut":0,"playoff":false,"third_place":true,"match_games":1,"fast_games":2,"fast_clock":null,"boards":0,"fixed_roster":false,"first_round":"halves","engine":"default","regions_apart":0,"win_points":1,"second_draw_points":0,"strike_leavers":false,"tiebreaks":[],"unplayed":"cxa","game":"xiangqi","clock":{"base":"PT600S","increment":"P0D","per_move":"PT60S"},"illegal_is_foul":false,"rules":"cxa-2011","move_limit":50,"no_show":"PT900S","disconnect":"PT90S","confirm_within":"PT43200S","record_required":false,"witness_required":false,"forfeits_to_withdraw":2,"fouls_to_lose":3,"illegal_moves_to_lose":2,"takebacks_to_lose":3,"false_claims_to_lose":2,"warnings_to_expel":3,"appeal_within":"PT5400S","absent_appeal_within":"P1D","grandmasters":2,"masters_percent":30,"region_places":3,"region_mean_places":false},"casual":false}}');
INSERT INTO "lines" VALUES(6,7,'2026-01-01T12:10:00+00:00','DutyNamed','{"referees":[1]}');
INSERT INTO "lines" VALUES(6,8,'2026-01-01T12:10:00+00:00','Entered','{"entry":1,"profile":{"name":1,"account":2,"region":3,"site_name":4,"rating":1900,"born":5},"waiting":false,"corrected":false}');
INSERT INTO "lines" VALUES(6,9,'2026-01-01T12:10:00+00:00','Entered','{"entry":2,"profile":{"name":1,"account":2,"region":null,"site_name":null,"rating":1800,"born":null},"waiting":false,"corrected":false}');
INSERT INTO "lines" VALUES(6,10,'2026-01-01T12:10:00+00:00','Entered','{"entry":3,"profile":{"name":1,"account":2,"region":null,"site_name":null,"rating":1700,"born":null},"waiting":false,"corrected":false}');
INSERT INTO "lines" VALUES(6,11,'2026-01-01T12:10:00+00:00','Entered','{"entry":4,"profile":{"name":1,"account":2,"region":null,"site_name":null,"rating":1600,"born":null},"waiting":false,"corrected":false}');
INSERT INTO "lines" VALUES(6,12,'2026-01-01T12:10:00+00:00','Entered','{"entry":5,"profile":{"name":1,"account":2,"region":null,"site_name":null,"rating":1500,"born":null},"waiting":false,"corrected":false}');
INSERT INTO "lines" VALUES(6,13,'2026-01-01T12:10:00+00:00','Entered','{"entry":6,"profile":{"name":1,"account":2,"region":null,"site_name":null,"rating":null,"born":null},"waiting":false,"corrected":false}');
INSERT INTO "lines" VALUES(6,14,'2026-01-01T12:10:00+00:00','Entered','{"entry":7,"profile":{"name":1,"account":2,"region":null,"site_name":null,"rating":1400,"born":null},"waiting":true,"corrected":false}');
INSERT INTO "lines" VALUES(6,15,'2026-01-01T12:10:00+00:00','Scratched','{"entry":6}');
INSERT INTO "lines" VALUES(6,16,'2026-01-01T12:10:00+00:00','Admitted','{"entry":7}');
INSERT INTO "lines" VALUES(6,17,'2026-01-01T12:10:00+00:00','Entered','{"entry":8,"profile":{"name":1,"account":null,"region":null,"site_name":null,"rating":null,"born":null},"waiting":false,"corrected":false}');
INSERT INTO "lines" VALUES(6,18,'2026-01-01T12:10:00+00:00','KeptApart','{"entries":[1,2],"apart":true}');
INSERT INTO "lines" VALUES(6,19,'2026-01-04T14:00:00+00:00','SignupClosed','{}');
INSERT INTO "lines" VALUES(6,20,'2026-01-04T15:00:00+00:00','Started','{"seeding":[1,2,3,4,5,7,8],"teams":[]}');
INSERT INTO "lines" VALUES(6,21,'2026-01-04T15:00:00+00:00','Published','{"round":1,"bye":8}');
INSERT INTO "lines" VALUES(6,22,'2026-01-04T15:00:00+00:00','Paired','{"game":1,"round":1,"board":1,"red":1,"black":4,"fixed_time":null,"match":null,"leg":null}');
INSERT INTO "lines" VALUES(6,23,'2026-01-04T15:00:00+00:00','Paired','{"game":2,"round":1,"board":2,"red":5,"black":2,"fixed_time":null,"match":null,"leg":null}');
INSERT INTO "lines" VALUES(6,24,'2026-01-04T15:00:00+00:00','Paired','{"game":3,"round":1,"board":3,"red":3,"black":7,"fixed_time":null,"match":null,"leg":null}');
INSERT INTO "lines" VALUES(6,25,'2026-01-04T15:00:00+00:00','Delivered','{"game":2,"line":23,"posted":"2026-01-04T15:00:00Z","quiet":false}');
INSERT INTO "lines" VALUES(6,26,'2026-01-04T15:00:00+00:00','Delivered','{"game":1,"line":22,"posted":"2026-01-04T15:00:00Z","quiet":false}');
INSERT INTO "lines" VALUES(6,27,'2026-01-04T15:00:00+00:00','Delivered','{"game":3,"line":24,"posted":"2026-01-04T15:00:00Z","quiet":false}');
INSERT INTO "lines" VALUES(6,28,'2026-01-04T15:00:00+00:00','Proposed','{"game":1,"side":"red","time":"2026-01-05T12:00:00Z"}');
INSERT INTO "lines" VALUES(6,29,'2026-01-04T15:00:00+00:00','Delivered','{"game":1,"line":28,"posted":"2026-01-04T15:00:00Z","quiet":false}');
INSERT INTO "lines" VALUES(6,30,'2026-01-04T15:00:00+00:00','Answered','{"game":1,"topic":"time","ask":28,"side":"black","yes":true,"reason":null}');
INSERT INTO "lines" VALUES(6,31,'2026-01-04T15:00:00+00:00','TimeAgreed','{"game":1,"time":"2026-01-05T12:00:00Z","sudden":false}');
INSERT INTO "lines" VALUES(6,32,'2026-01-04T15:00:00+00:00','IronPawnsDemanded','{"game":1,"side":"red"}');
INSERT INTO "lines" VALUES(6,33,'2026-01-04T15:00:00+00:00','Answered','{"game":1,"topic":"iron-pawns","ask":32,"side":"black","yes":true,"reason":null}');
INSERT INTO "lines" VALUES(6,34,'2026-01-04T15:00:00+00:00','IronPawnsBound','{"game":1}');
INSERT INTO "lines" VALUES(6,35,'2026-01-04T15:00:00+00:00','WitnessSeated','{"game":1,"account":1}');
INSERT INTO "lines" VALUES(6,36,'2026-01-04T15:00:00+00:00','PlayAsked','{"game":2,"side":"black","opening":{"start":"rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1","line":"","by_board":null,"stated":null,"irregular":false,"colours_swapped":false}}');
INSERT INTO "lines" VALUES(6,37,'2026-01-04T15:00:00+00:00','Answered','{"game":2,"topic":"play","ask":36,"side":"red","yes":true,"reason":null}');
INSERT INTO "lines" VALUES(6,38,'2026-01-04T15:00:00+00:00','PlayBegan','{"game":2,"moves":{"start":"rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1","line":"","by_board":null,"stated":null,"irregular":false,"colours_swapped":false},"control":{"base":"PT600S","increment":"P0D","per_move":"PT60S"}}');
INSERT INTO "lines" VALUES(6,39,'2026-01-04T15:00:00+00:00','Delivered','{"game":2,"line":38,"posted":"2026-01-04T15:00:00Z","quiet":false}');
INSERT INTO "lines" VALUES(6,40,'2026-01-04T15:00:00+00:00','Moved','{"game":2,"side":"red","move":"h2e2","spent":"P0D","stamp":1457388099993600032,"claimable":false}');
INSERT INTO "lines" VALUES(6,41,'2026-01-04T15:00:00+00:00','Delivered','{"game":2,"line":40,"posted":"2026-01-04T15:00:00Z","quiet":false}');
INSERT INTO "lines" VALUES(6,42,'2026-01-04T15:00:00+00:00','Moved','{"game":2,"side":"black","move":"h9g7","spent":"P0D","stamp":1457388099993600036,"claimable":false}');
INSERT INTO "lines" VALUES(6,43,'2026-01-04T15:00:00+00:00','Delivered','{"game":2,"line":42,"posted":"2026-01-04T15:00:00Z","quiet":false}');
INSERT INTO "lines" VALUES(6,44,'2026-01-04T15:00:00+00:00','TakebackAsked','{"game":2,"side":"black","plies":1}');
INSERT INTO "lines" VALUES(6,45,'2026-01-04T15:00:00+00:00','Answered','{"game":2,"topic":"takeback","ask":44,"side":"red","yes":true,"reason":null}');
INSERT INTO "lines" VALUES(6,46,'2026-01-04T15:00:00+00:00','Penalised','{"entry":2,"game":2,"offence":"takeback","reason":null,"stretch":null}');
INSERT INTO "lines" VALUES(6,47,'2026-01-04T15:00:00+00:00','TakenBack','{"game":2,"plies":1,"spent":"P0D"}');
INSERT INTO "lines" VALUES(6,48,'2026-01-04T15:00:00+00:00','Delivered','{"game":2,"line":47,"posted":"2026-01-04T15:00:00Z","quiet":false}');
INSERT INTO "lines" VALUES(6,49,'2026-01-04T15:00:00+00:00','ClockStopped','{"game":2,"spent":"P0D","outage":false}');
INSERT INTO "lines" VALUES(6,50,'2026-01-04T15:00:00+00:00','ClockHeld','{"game":2,"held":true,"reason":1}');
INSERT INTO "lines" VALUES(6,51,'2026-01-04T15:00:00+00:00','ClockHeld','{"game":2,"held":false,"reason":1}');
INSERT INTO "lines" VALUES(6,52,'2026-01-04T15:00:00+00:00','ClockStarted','{"game":2}');
INSERT INTO "lines" VALUES(6,53,'2026-01-04T15:00:00+00:00','Delivered','{"game":2,"line":52,"posted":"2026-01-04T15:00:00Z","quiet":false}');
INSERT INTO "lines" VALUES(6,54,'2026-01-04T15:00:00+00:00','TimeGiven','{"entry":2,"game":2,"extra":{"base":"PT300S","increment":"P0D","per_move":"P0D"},"reason":1}');
INSERT INTO "lines" VALUES(6,55,'2026-01-04T15:00:00+00:00','DrawOffered','{"game":2,"side":"red"}');
INSERT INTO "lines" VALUES(6,56,'2026-01-04T15:00:00+00:00','Answered','{"game":2,"topic":"draw","ask":55,"side":"black","yes":true,"reason":null}');
INSERT INTO "lines" VALUES(6,57,'2026-01-04T15:00:00+00:00','Decided','{"game":2,"score":"1/2-1/2","ground":"agreed","reason":null,"causes":[]}');
INSERT INTO "lines" VALUES(6,58,'2026-01-04T15:00:00+00:00','Extended','{"game":3,"until":"2026-01-06T16:00:00Z","reason":1,"by":"PT3600S"}');
INSERT INTO "lines" VALUES(6,59,'2026-01-04T15:00:00+00:00','Claimed','{"game":3,"side":"red","moves":{"start":"rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1","line":"h2e2 h7e7 h0g2 h9g7 g2h0 g7h9 h0g2 h9g7 g2h0 g7h9 h0g2 h9g7 g2h0 g7h9","by_board":null,"stated":null,"irregular":false,"colours_swapped":false},"finding":{"effect":"orders-variation","ply":14,"result":null,"must_vary":["red","black"],"stretch":0,"order":null,"contestable":false,"basis":null}}');
INSERT INTO "lines" VALUES(6,60,'2026-01-04T15:00:00+00:00','Delivered','{"game":3,"line":59,"posted":"2026-01-04T15:00:00Z","quiet":false}');
INSERT INTO "lines" VALUES(6,61,'2026-01-04T15:00:00+00:00','Answered','{"game":3,"topic":"claim","ask":59,"side":"black","yes":true,"reason":null}');
INSERT INTO "lines" VALUES(6,62,'2026-01-04T15:00:00+00:00','ClaimRuled','{"game":3,"claimant":"red","finding":{"effect":"orders-variation","ply":14,"result":null,"must_vary":["red","black"],"stretch":0,"order":null,"contestable":false,"basis":null}}');
INSERT INTO "lines" VALUES(6,63,'2026-01-04T15:00:00+00:00','Voided','{"game":3,"reason":1}');
INSERT INTO "lines" VALUES(6,64,'2026-01-04T15:00:00+00:00','Decided','{"game":3,"score":"1-0","ground":"ruling","reason":1,"causes":[]}');
INSERT INTO "lines" VALUES(6,65,'2026-01-04T15:00:00+00:00','Referred','{"matter":"appeal","game":3,"entry":7,"statement":1,"against":64,"private":false,"match":null,"team":null,"kept_from":[],"told":[],"doubts":[]}');
INSERT INTO "lines" VALUES(6,66,'2026-01-04T16:00:00+00:00','Digested','{"cases":[65]}');
INSERT INTO "lines" VALUES(6,67,'2026-01-05T03:00:00+00:00','Escalated','{"cases":[65]}');
INSERT INTO "lines" VALUES(6,68,'2026-01-05T11:45:00+00:00','Reminded','{"game":1,"about":"check-in","sides":["red","black"]}');
INSERT INTO "lines" VALUES(6,69,'2026-01-05T12:00:00+00:00','Warned','{"game":1,"timer":"no-show","sides":["red","black"],"doubt":false,"again":false,"in_full":false}');
INSERT INTO "lines" VALUES(6,70,'2026-01-05T12:00:00+00:00','Delivered','{"game":1,"line":69,"posted":"2026-01-05T12:00:00Z","quiet":false}');
INSERT INTO "lines" VALUES(6,71,'2026-01-05T12:00:00+00:00','CheckedIn','{"game":1,"side":"red","timer":"no-show"}');
INSERT INTO "lines" VALUES(6,72,'2026-01-05T12:00:00+00:00','CheckedIn','{"game":1,"side":"black","timer":"no-show"}');
INSERT INTO "lines" VALUES(6,73,'2026-01-05T12:00:00+00:00','Warned','{"game":1,"timer":"disconnect","sides":["black"],"doubt":false,"again":false,"in_full":false}');
INSERT INTO "lines" VALUES(6,74,'2026-01-05T12:00:00+00:00','Delivered','{"game":1,"line":73,"posted":"2026-01-05T12:00:00Z","quiet":false}');
INSERT INTO "lines" VALUES(6,75,'2026-01-05T12:00:00+00:00','CheckedIn','{"game":1,"side":"black","timer":"disconnect"}');
INSERT INTO "lines" VALUES(6,76,'2026-01-05T12:00:00+00:00','Penalised','{"entry":4,"game":1,"offence":"foul","reason":1,"stretch":null}');
INSERT INTO "lines" VALUES(6,77,'2026-01-05T12:00:00+00:00','Penalised','{"entry":4,"game":1,"offence":"warning","reason":1,"stretch":null}');
INSERT INTO "lines" VALUES(6,78,'2026-01-05T12:00:00+00:00','Undone','{"line":77,"reason":1,"overruled":true}');
INSERT INTO "lines" VALUES(6,79,'2026-01-05T12:00:00+00:00','Reported','{"game":1,"side":"red","result":"1-0","evidence":{"moves":{"start":"rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1","line":"h2e2 h9g7 h0g2 i9h9","by_board":null,"stated":null,"irregular":true,"colours_swapped":false},"link":null,"screenshot":false,"check":null}}');
INSERT INTO "lines" VALUES(6,80,'2026-01-05T12:00:00+00:00','Delivered','{"game":1,"line":79,"posted":"2026-01-05T12:00:00Z","quiet":false}');
INSERT INTO "lines" VALUES(6,81,'2026-01-05T12:00:00+00:00','ActedFor','{"entry":4,"game":1}');
INSERT INTO "lines" VALUES(6,82,'2026-01-05T12:00:00+00:00','Answered','{"game":1,"topic":"result","ask":79,"side":"black","yes":true,"reason":null}');
INSERT INTO "lines" VALUES(6,83,'2026-01-05T12:00:00+00:00','Decided','{"game":1,"score":"1-0","ground":"confirmed","reason":null,"causes":[]}');
INSERT INTO "lines" VALUES(6,84,'2026-01-05T12:00:00+00:00','CaseClosed','{"case":65,"upheld":false,"reason":1}');
INSERT INTO "lines" VALUES(6,85,'2026-01-05T12:00:00+00:00','Departed','{"entry":8,"how":"removed","reason":1,"causes":[]}');
INSERT INTO "lines" VALUES(6,86,'2026-01-05T12:00:00+00:00','Paused','{"reason":1}');
INSERT INTO "lines" VALUES(6,87,'2026-01-05T13:00:00+00:00','Interrupted','{"kind":"pause","since":"2026-01-05T12:00:00Z","until":"2026-01-05T13:00:00Z","reason":null,"ended":[]}');
INSERT INTO "lines" VALUES(6,88,'2026-01-05T13:00:00+00:00','Scheduled','{"times":["2026-01-04T15:00:00Z","2026-01-06T16:00:00Z","2026-01-08T15:00:00Z","2026-01-10T15:00:00Z"],"announce":true}');
INSERT INTO "lines" VALUES(6,89,'2026-01-05T13:20:00+00:00','Interrupted','{"kind":"outage","since":"2026-01-05T13:00:00Z","until":"2026-01-05T13:20:00Z","reason":null,"ended":[]}');
INSERT INTO "lines" VALUES(6,90,'2026-01-06T16:00:00+00:00','RoundClosed','{"round":1}');
INSERT INTO "lines" VALUES(6,91,'2026-01-06T16:00:00+00:00','Published','{"round":2,"bye":null}');
INSERT INTO "lines" VALUES(6,92,'2026-01-06T16:00:00+00:00','Paired','{"game":4,"round":2,"board":1,"red":3,"black":1,"fixed_time":null,"match":null,"leg":null}');
INSERT INTO "lines" VALUES(6,93,'2026-01-06T16:00:00+00:00','Paired','{"game":5,"round":2,"board":2,"red":2,"black":4,"fixed_time":null,"match":null,"leg":null}');
INSERT INTO "lines" VALUES(6,94,'2026-01-06T16:00:00+00:00','Paired','{"game":6,"round":2,"board":3,"red":7,"black":5,"fixed_time":null,"match":null,"leg":null}');
INSERT INTO "lines" VALUES(6,95,'2026-01-06T16:00:00+00:00','Delivered','{"game":4,"line":92,"posted":"2026-01-06T16:00:00Z","quiet":false}');
INSERT INTO "lines" VALUES(6,96,'2026-01-06T16:00:00+00:00','Delivered','{"game":5,"line":93,"posted":"2026-01-06T16:00:00Z","quiet":false}');
INSERT INTO "lines" VALUES(6,97,'2026-01-06T16:00:00+00:00','Delivered','{"game":6,"line":94,"posted":"2026-01-06T16:00:00Z","quiet":false}');
INSERT INTO "lines" VALUES(6,98,'2026-01-06T16:00:00+00:00','Skipped','{"entry":7,"round":3,"skips":true}');
INSERT INTO "lines" VALUES(6,99,'2026-01-06T16:00:00+00:00','Spoke','{"game":6,"side":"red","awaited":false,"elsewhere":true}');
INSERT INTO "lines" VALUES(6,100,'2026-01-06T16:00:00+00:00','Referred','{"matter":"call","game":5,"entry":2,"statement":1,"against":null,"private":true,"match":null,"team":null,"kept_from":[],"told":[2,3],"doubts":[]}');
INSERT INTO "lines" VALUES(6,101,'2026-01-06T16:00:00+00:00','Spoke','{"game":5,"side":"red","awaited":false,"elsewhere":true}');
INSERT INTO "lines" VALUES(6,102,'2026-01-06T16:00:00+00:00','Penalised','{"entry":3,"game":4,"offence":"warning","reason":1,"stretch":null}');
CREATE TABLE meetings (
    journal INTEGER NOT NULL REFERENCES summaries ON DELETE CASCADE,
    entry INTEGER NOT NULL,
    number INTEGER NOT NULL,
    opponent INTEGER NOT NULL,
    score REAL NOT NULL,
    PRIMARY KEY (journal, entry, number)
) WITHOUT ROWID;
INSERT INTO "meetings" VALUES(2,1,0,3,1.0);
INSERT INTO "meetings" VALUES(2,3,0,1,0.0);
INSERT INTO "meetings" VALUES(4,1,0,3,1.0);
INSERT INTO "meetings" VALUES(4,3,0,1,0.0);
CREATE TABLE members (
    account INTEGER PRIMARY KEY,
    preferences TEXT NOT NULL
);
INSERT INTO "members" VALUES(1456258154496000017,'{"language":"zh-Hans","zone":"Asia/Taipei","text_only":true,"dm_copies":true}');
CREATE TABLE memos (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL
) WITHOUT ROWID;
INSERT INTO "memos" VALUES('commands','d20190e802979504651d7abb2807508b2c3ecc59279e178c6078fb4bec531dff');
INSERT INTO "memos" VALUES('heartbeat','2026-01-06T16:00:00+00:00');
CREATE TABLE originals (
    id INTEGER PRIMARY KEY,
    journal INTEGER NOT NULL REFERENCES journals ON DELETE CASCADE,
    seq INTEGER NOT NULL,
    owner INTEGER,
    filename TEXT NOT NULL,
    data BLOB NOT NULL
);
INSERT INTO "originals" VALUES(1,6,59,1456255637913600109,'paste.txt',X'312E20E782AEE4BA8CE5B9B3E4BA9420E782AE38E5B9B33520322E20E9A9ACE4BA8CE8BF9BE4B88920E9A9AC38E8BF9B3720E9A9ACE4B889E98080E4BA8C20E9A9AC37E980803820E9A9ACE4BA8CE8BF9BE4B88920E9A9AC38E8BF9B3720E9A9ACE4B889E98080E4BA8C20E9A9AC37E980803820E9A9ACE4BA8CE8BF9BE4B88920E9A9AC38E8BF9B3720E9A9ACE4B889E98080E4BA8C20E9A9AC37E9808038');
INSERT INTO "originals" VALUES(2,6,79,1456255637913600038,'game.txt',X'312E20E782AEE4BA8CE5B9B3E4BA9420E9A9AC38E8BF9B3720322E20E9A9ACE4BA8CE8BF9BE4B88920E8BDA639E5B9B338');
CREATE TABLE outbox (
    journal INTEGER NOT NULL REFERENCES journals ON DELETE CASCADE,
    seq INTEGER NOT NULL,
    place TEXT NOT NULL,
    priority INTEGER NOT NULL,
    parts_sent INTEGER NOT NULL DEFAULT 0,
    attempt TEXT,
    PRIMARY KEY (journal, seq, place)
) WITHOUT ROWID;
INSERT INTO "outbox" VALUES(6,102,'card:board:4',3,0,NULL);
INSERT INTO "outbox" VALUES(6,102,'game:4',1,0,NULL);
CREATE TABLE places (
    journal INTEGER NOT NULL REFERENCES journals ON DELETE CASCADE,
    place TEXT NOT NULL,
    channel INTEGER NOT NULL,
    last_message INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (journal, place)
) WITHOUT ROWID;
INSERT INTO "places" VALUES(2,'card:board:1',1456255637913600053,1456255637913600063);
INSERT INTO "places" VALUES(2,'card:board:2',1456255637913600055,1456255637913600058);
INSERT INTO "places" VALUES(2,'card:round:1',1456255637913600005,1456255637913600051);
INSERT INTO "places" VALUES(2,'card:signup:0',1456255637913600005,1456255637913600035);
INSERT INTO "places" VALUES(2,'channel',1456255637913600005,1456255637913600082);
INSERT INTO "places" VALUES(2,'game:1',1456255637913600053,1456255637913600063);
INSERT INTO "places" VALUES(2,'game:2',1456255637913600055,1456255637913600070);
INSERT INTO "places" VALUES(3,'card:signup:0',1456255637913600005,1456255637913600094);
INSERT INTO "places" VALUES(3,'channel',1456255637913600005,1456255637913600098);
INSERT INTO "places" VALUES(4,'card:board:1',1456255637913600139,1456255637913600146);
INSERT INTO "places" VALUES(4,'card:round:1',1456255637913600005,1456255637913600136);
INSERT INTO "places" VALUES(4,'card:signup:0',1456255637913600005,1456255637913600101);
INSERT INTO "places" VALUES(4,'channel',1456255637913600005,1456255637913600158);
INSERT INTO "places" VALUES(4,'game:1',1456255637913600139,1456255637913600146);
INSERT INTO "places" VALUES(5,'card:board:1',1456255637913600163,1456255637913600173);
INSERT INTO "places" VALUES(5,'game:1',1456255637913600163,1456255637913600173);
INSERT INTO "places" VALUES(6,'card:board:1',1457388099993600002,1457705189376000025);
INSERT INTO "places" VALUES(6,'card:board:3',1457388099993600007,1457388099993600011);
INSERT INTO "places" VALUES(6,'card:board:4',1458127975219200004,1458127975219200009);
INSERT INTO "places" VALUES(6,'card:board:5',1458127975219200006,1458127975219200010);
INSERT INTO "places" VALUES(6,'card:call:59',1457388099993600007,0);
INSERT INTO "places" VALUES(6,'card:round:1',1456255637913600005,1457388099993600000);
INSERT INTO "places" VALUES(6,'card:round:2',1456255637913600005,1458127975219200002);
INSERT INTO "places" VALUES(6,'card:signup:0',1456255637913600005,1456258154496000002);
INSERT INTO "places" VALUES(6,'card:standings:1',1456255637913600005,1458127975219200000);
INSERT INTO "places" VALUES(6,'channel',1456255637913600005,1458127975219200002);
INSERT INTO "places" VALUES(6,'dm:5',1457373000499200001,1458127975219200015);
INSERT INTO "places" VALUES(6,'game:1',1457388099993600002,1457705189376000025);
INSERT INTO "places" VALUES(6,'game:2',1457388099993600004,1457388099993600070);
INSERT INTO "places" VALUES(6,'game:3',1457388099993600007,1457705189376000030);
INSERT INTO "places" VALUES(6,'game:4',1458127975219200004,1458127975219200009);
INSERT INTO "places" VALUES(6,'game:5',1458127975219200006,1458127975219200010);
INSERT INTO "places" VALUES(6,'game:6',1458127975219200011,1458127975219200013);
CREATE TABLE placings (
    journal INTEGER NOT NULL REFERENCES summaries ON DELETE CASCADE,
    entry INTEGER NOT NULL,
    account INTEGER,
    name TEXT NOT NULL,
    region TEXT NOT NULL,
    place INTEGER,
    points REAL NOT NULL,
    title TEXT,
    guild INTEGER NOT NULL,
    game TEXT NOT NULL,
    turn TEXT NOT NULL,
    rating REAL,
    deviation REAL,
    volatility REAL,
    PRIMARY KEY (journal, entry)
) WITHOUT ROWID;
INSERT INTO "placings" VALUES(2,1,1456255637913600038,'ann','',1,1.0,'grandmaster',1456255637913600001,'xiangqi','2026-01-01T12:00:00.000000+00:00 000000000002',1.66231089390629767875e+03,2.90318963717980466293e+02,5.99996753723381417988e-02);
INSERT INTO "placings" VALUES(2,2,1456255637913600041,'gus','',NULL,0.0,NULL,1456255637913600001,'xiangqi','2026-01-01T12:00:00.000000+00:00 000000000002',NULL,NULL,NULL);
INSERT INTO "placings" VALUES(2,3,NULL,'','',3,0.0,NULL,1456255637913600001,'xiangqi','2026-01-01T12:00:00.000000+00:00 000000000002',1.33768910609370232124e+03,2.90318963717980466293e+02,5.99996753723381417988e-02);
INSERT INTO "placings" VALUES(2,4,1456255637913600047,'ivy','',NULL,1.0,NULL,1456255637913600001,'xiangqi','2026-01-01T12:00:00.000000+00:00 000000000002',NULL,NULL,NULL);
INSERT INTO "placings" VALUES(4,1,1456255637913600038,'ann','',1,1.0,NULL,1456255637913600001,'xiangqi','2026-01-01T12:00:00.000000+00:00 000000000004',1.7505421098017523036e+03,2.5634516998314427383e+02,5.99990521279234328977e-02);
INSERT INTO "placings" VALUES(4,2,1456255637913600106,'bob','',1,1.0,NULL,1456255637913600001,'xiangqi','2026-01-01T12:00:00.000000+00:00 000000000004',NULL,NULL,NULL);
INSERT INTO "placings" VALUES(4,3,1456255637913600109,'cat','',3,0.0,NULL,1456255637913600001,'xiangqi','2026-01-01T12:00:00.000000+00:00 000000000004',1.38335807927336782081e+03,2.86927206672345789682e+02,5.99992770780630596538e-02);
INSERT INTO "placings" VALUES(4,4,1456255637913600112,'dan','',3,0.0,NULL,1456255637913600001,'xiangqi','2026-01-01T12:00:00.000000+00:00 000000000004',NULL,NULL,NULL);
CREATE TABLE private (
    journal INTEGER NOT NULL REFERENCES journals ON DELETE CASCADE,
    seq INTEGER NOT NULL,
    slot INTEGER NOT NULL,
    owner INTEGER,
    value NOT NULL,
    PRIMARY KEY (journal, seq, slot)
) WITHOUT ROWID;
INSERT INTO "private" VALUES(1,1,0,1456255637913600000,1456255637913600000);
INSERT INTO "private" VALUES(1,2,1,1456255637913600041,1456255637913600041);
INSERT INTO "private" VALUES(1,3,1,1456255637913600047,1456255637913600047);
INSERT INTO "private" VALUES(1,4,0,1456255637913600000,1456255637913600000);
INSERT INTO "private" VALUES(1,4,1,1456255637913600000,'it was a mistake');
INSERT INTO "private" VALUES(2,1,0,1456255637913600000,1456255637913600000);
INSERT INTO "private" VALUES(2,2,0,1456255637913600000,1456255637913600000);
INSERT INTO "private" VALUES(2,3,0,1456255637913600000,1456255637913600000);
INSERT INTO "private" VALUES(2,4,0,1456255637913600000,1456255637913600000);
INSERT INTO "private" VALUES(2,5,0,1456255637913600000,1456255637913600000);
INSERT INTO "private" VALUES(2,6,0,1456255637913600038,1456255637913600038);
INSERT INTO "private" VALUES(2,6,1,1456255637913600038,'ann');
INSERT INTO "private" VALUES(2,6,2,1456255637913600038,1456255637913600038);
INSERT INTO "private" VALUES(2,7,0,1456255637913600041,1456255637913600041);
INSERT INTO "private" VALUES(2,7,1,1456255637913600041,'gus');
INSERT INTO "private" VALUES(2,7,2,1456255637913600041,1456255637913600041);
INSERT INTO "private" VALUES(2,9,0,1456255637913600047,1456255637913600047);
INSERT INTO "private" VALUES(2,9,1,1456255637913600047,'ivy');
INSERT INTO "private" VALUES(2,9,2,1456255637913600047,1456255637913600047);
INSERT INTO "private" VALUES(2,10,0,1456255637913600000,1456255637913600000);
INSERT INTO "private" VALUES(2,11,0,1456255637913600000,1456255637913600000);
INSERT INTO "private" VALUES(2,12,0,1456255637913600000,1456255637913600000);
INSERT INTO "private" VALUES(2,13,0,1456255637913600000,1456255637913600000);
INSERT INTO "private" VALUES(2,14,0,1456255637913600000,1456255637913600000);
INSERT INTO "private" VALUES(2,19,0,1456255637913600065,1456255637913600065);
INSERT INTO "private" VALUES(2,19,1,1456255637913600065,'used an engine');
INSERT INTO "private" VALUES(2,22,0,1456255637913600065,1456255637913600065);
INSERT INTO "private" VALUES(2,22,1,1456255637913600065,'a mistake');
INSERT INTO "private" VALUES(2,23,0,1456255637913600000,1456255637913600000);
INSERT INTO "private" VALUES(2,23,1,1456255637913600000,'fair play');
INSERT INTO "private" VALUES(2,24,0,1456255637913600000,1456255637913600000);
INSERT INTO "private" VALUES(3,1,0,1456255637913600000,1456255637913600000);
INSERT INTO "private" VALUES(3,2,0,1456255637913600000,1456255637913600000);
INSERT INTO "private" VALUES(3,3,0,1456255637913600000,1456255637913600000);
INSERT INTO "private" VALUES(3,4,0,1456255637913600000,1456255637913600000);
INSERT INTO "private" VALUES(3,4,1,1456255637913600000,'no hall');
INSERT INTO "private" VALUES(4,1,0,1456255637913600000,1456255637913600000);
INSERT INTO "private" VALUES(4,2,0,1456255637913600000,1456255637913600000);
INSERT INTO "private" VALUES(4,3,0,1456255637913600000,1456255637913600000);
INSERT INTO "private" VALUES(4,4,0,1456255637913600000,1456255637913600000);
INSERT INTO "private" VALUES(4,5,0,1456255637913600038,1456255637913600038);
INSERT INTO "private" VALUES(4,5,1,1456255637913600038,'ann');
INSERT INTO "private" VALUES(4,5,2,1456255637913600038,1456255637913600038);
INSERT INTO "private" VALUES(4,6,0,1456255637913600106,1456255637913600106);
INSERT INTO "private" VALUES(4,6,1,1456255637913600106,'bob');
INSERT INTO "private" VALUES(4,6,2,1456255637913600106,1456255637913600106);
INSERT INTO "private" VALUES(4,7,0,1456255637913600109,1456255637913600109);
INSERT INTO "private" VALUES(4,7,1,1456255637913600109,'cat');
INSERT INTO "private" VALUES(4,7,2,1456255637913600109,1456255637913600109);
INSERT INTO "private" VALUES(4,8,0,1456255637913600112,1456255637913600112);
INSERT INTO "private" VALUES(4,8,1,1456255637913600112,'dan');
INSERT INTO "private" VALUES(4,8,2,1456255637913600112,1456255637913600112);
INSERT INTO "private" VALUES(4,9,0,1456255637913600038,1456255637913600038);
INSERT INTO "private" VALUES(4,9,1,1456255637913600038,1456255637913600038);
INSERT INTO "private" VALUES(4,10,0,1456255637913600038,1456255637913600038);
INSERT INTO "private" VALUES(4,11,0,1456255637913600038,1456255637913600038);
INSERT INTO "private" VALUES(4,12,0,1456255637913600106,1456255637913600106);
INSERT INTO "private" VALUES(4,13,0,1456255637913600109,1456255637913600109);
INSERT INTO "private" VALUES(4,13,1,1456255637913600109,1456255637913600109);
INSERT INTO "private" VALUES(4,14,0,1456255637913600109,1456255637913600109);
INSERT INTO "private" VALUES(4,15,0,1456255637913600109,1456255637913600109);
INSERT INTO "private" VALUES(4,16,0,1456255637913600112,1456255637913600112);
INSERT INTO "private" VALUES(4,17,0,1456255637913600112,1456255637913600112);
INSERT INTO "private" VALUES(4,18,0,1456255637913600109,1456255637913600109);
INSERT INTO "private" VALUES(4,19,0,1456255637913600109,1456255637913600109);
INSERT INTO "private" VALUES(4,20,0,1456255637913600000,1456255637913600000);
INSERT INTO "private" VALUES(4,21,0,1456255637913600000,1456255637913600000);
INSERT INTO "private" VALUES(4,22,0,1456255637913600000,1456255637913600000);
INSERT INTO "private" VALUES(4,23,0,1456255637913600000,1456255637913600000);
INSERT INTO "private" VALUES(4,24,0,1456255637913600000,1456255637913600000);
INSERT INTO "private" VALUES(4,25,0,1456255637913600000,1456255637913600000);
INSERT INTO "private" VALUES(4,26,0,1456255637913600000,1456255637913600000);
INSERT INTO "private" VALUES(4,28,0,1456255637913600109,1456255637913600109);
INSERT INTO "private" VALUES(4,29,0,1456255637913600109,1456255637913600109);
INSERT INTO "private" VALUES(4,32,0,1456255637913600038,1456255637913600038);
INSERT INTO "private" VALUES(4,33,0,1456255637913600109,1456255637913600109);
INSERT INTO "private" VALUES(4,34,0,1456255637913600109,1456255637913600109);
INSERT INTO "private" VALUES(4,35,0,1456255637913600065,1456255637913600065);
INSERT INTO "private" VALUES(4,36,0,1456255637913600065,1456255637913600065);
INSERT INTO "private" VALUES(4,37,0,1456255637913600000,1456255637913600000);
INSERT INTO "private" VALUES(5,1,0,1456255637913600038,1456255637913600038);
INSERT INTO "private" VALUES(5,2,0,1456255637913600038,1456255637913600038);
INSERT INTO "private" VALUES(5,3,0,1456255637913600038,1456255637913600038);
INSERT INTO "private" VALUES(5,3,1,1456255637913600038,'ann');
INSERT INTO "private" VALUES(5,3,2,1456255637913600038,1456255637913600038);
INSERT INTO "private" VALUES(5,4,0,1456255637913600038,1456255637913600038);
INSERT INTO "private" VALUES(5,4,1,1456255637913600106,'bob');
INSERT INTO "private" VALUES(5,4,2,1456255637913600106,1456255637913600106);
INSERT INTO "private" VALUES(5,5,0,1456255637913600038,1456255637913600038);
INSERT INTO "private" VALUES(5,6,0,1456255637913600038,1456255637913600038);
INSERT INTO "private" VALUES(5,7,0,1456255637913600038,1456255637913600038);
INSERT INTO "private" VALUES(5,8,0,1456255637913600038,1456255637913600038);
INSERT INTO "private" VALUES(5,9,0,1456255637913600106,1456255637913600106);
INSERT INTO "private" VALUES(5,10,0,1456255637913600106,1456255637913600106);
INSERT INTO "private" VALUES(5,12,0,1456255637913600038,1456255637913600038);
INSERT INTO "private" VALUES(5,14,0,1456255637913600106,1456255637913600106);
INSERT INTO "private" VALUES(6,1,0,1456255637913600000,1456255637913600000);
INSERT INTO "private" VALUES(6,2,0,1456255637913600000,1456255637913600000);
INSERT INTO "private" VALUES(6,3,0,1456255637913600000,1456255637913600000);
INSERT INTO "private" VALUES(6,4,0,1456255637913600000,1456255637913600000);
INSERT INTO "private" VALUES(6,5,0,1456255637913600000,1456255637913600000);
INSERT INTO "private" VALUES(6,6,0,1456255637913600000,1456255637913600000);
INSERT INTO "private" VALUES(6,7,0,1456255637913600000,1456255637913600000);
INSERT INTO "private" VALUES(6,7,1,1456255637913600065,1456255637913600065);
INSERT INTO "private" VALUES(6,8,0,1456255637913600038,1456255637913600038);
INSERT INTO "private" VALUES(6,8,1,1456255637913600038,'安');
INSERT INTO "private" VALUES(6,8,2,1456255637913600038,1456255637913600038);
INSERT INTO "private" VALUES(6,8,3,1456255637913600038,'Hubei');
INSERT INTO "private" VALUES(6,8,4,1456255637913600038,'ann_online');
INSERT INTO "private" VALUES(6,8,5,1456255637913600038,'1990');
INSERT INTO "private" VALUES(6,9,0,1456255637913600106,1456255637913600106);
INSERT INTO "private" VALUES(6,9,1,1456255637913600106,'bob');
INSERT INTO "private" VALUES(6,9,2,1456255637913600106,1456255637913600106);
INSERT INTO "private" VALUES(6,10,0,1456255637913600109,1456255637913600109);
INSERT INTO "private" VALUES(6,10,1,1456255637913600109,'cat');
INSERT INTO "private" VALUES(6,10,2,1456255637913600109,1456255637913600109);
INSERT INTO "private" VALUES(6,11,0,1456255637913600112,1456255637913600112);
INSERT INTO "private" VALUES(6,11,1,1456255637913600112,'dan');
INSERT INTO "private" VALUES(6,11,2,1456255637913600112,1456255637913600112);
INSERT INTO "private" VALUES(6,12,0,1456258154496000017,1456258154496000017);
INSERT INTO "private" VALUES(6,12,1,1456258154496000017,'eve');
INSERT INTO "private" VALUES(6,12,2,1456258154496000017,1456258154496000017);
INSERT INTO "private" VALUES(6,13,0,1456255637913600047,1456255637913600047);
INSERT INTO "private" VALUES(6,13,1,1456255637913600047,'ivy');
INSERT INTO "private" VALUES(6,13,2,1456255637913600047,1456255637913600047);
INSERT INTO "private" VALUES(6,14,0,1456258154496000022,1456258154496000022);
INSERT INTO "private" VALUES(6,14,1,1456258154496000022,'fay');
INSERT INTO "private" VALUES(6,14,2,1456258154496000022,1456258154496000022);
INSERT INTO "private" VALUES(6,15,0,1456255637913600047,1456255637913600047);
INSERT INTO "private" VALUES(6,17,0,1456255637913600000,1456255637913600000);
INSERT INTO "private" VALUES(6,17,1,NULL,'Offline Olga');
INSERT INTO "private" VALUES(6,18,0,1456255637913600000,1456255637913600000);
INSERT INTO "private" VALUES(6,28,0,1456255637913600038,1456255637913600038);
INSERT INTO "private" VALUES(6,30,0,1456255637913600112,1456255637913600112);
INSERT INTO "private" VALUES(6,31,0,1456255637913600112,1456255637913600112);
INSERT INTO "private" VALUES(6,32,0,1456255637913600038,1456255637913600038);
INSERT INTO "private" VALUES(6,33,0,1456255637913600112,1456255637913600112);
INSERT INTO "private" VALUES(6,34,0,1456255637913600112,1456255637913600112);
INSERT INTO "private" VALUES(6,35,0,1456255637913600065,1456255637913600065);
INSERT INTO "private" VALUES(6,35,1,1456255637913600065,1456255637913600065);
INSERT INTO "private" VALUES(6,36,0,1456255637913600106,1456255637913600106);
INSERT INTO "private" VALUES(6,37,0,1456258154496000017,1456258154496000017);
INSERT INTO "private" VALUES(6,38,0,1456258154496000017,1456258154496000017);
INSERT INTO "private" VALUES(6,40,0,1456258154496000017,1456258154496000017);
INSERT INTO "private" VALUES(6,42,0,1456255637913600106,1456255637913600106);
INSERT INTO "private" VALUES(6,44,0,1456255637913600106,1456255637913600106);
INSERT INTO "private" VALUES(6,45,0,1456258154496000017,1456258154496000017);
INSERT INTO "private" VALUES(6,46,0,1456258154496000017,1456258154496000017);
INSERT INTO "private" VALUES(6,47,0,1456258154496000017,1456258154496000017);
INSERT INTO "private" VALUES(6,49,0,1456255637913600065,1456255637913600065);
INSERT INTO "private" VALUES(6,50,0,1456255637913600065,1456255637913600065);
INSERT INTO "private" VALUES(6,50,1,1456255637913600065,'a question');
INSERT INTO "private" VALUES(6,51,0,1456255637913600065,1456255637913600065);
INSERT INTO "private" VALUES(6,51,1,1456255637913600065,'answered');
INSERT INTO "private" VALUES(6,54,0,1456255637913600065,1456255637913600065);
INSERT INTO "private" VALUES(6,54,1,1456255637913600065,'uses a screen reader');
INSERT INTO "private" VALUES(6,55,0,1456258154496000017,1456258154496000017);
INSERT INTO "private" VALUES(6,56,0,1456255637913600106,1456255637913600106);
INSERT INTO "private" VALUES(6,57,0,1456255637913600106,1456255637913600106);
INSERT INTO "private" VALUES(6,58,0,1456255637913600065,1456255637913600065);
INSERT INTO "private" VALUES(6,58,1,1456255637913600065,'a power cut');
INSERT INTO "private" VALUES(6,59,0,1456255637913600109,1456255637913600109);
INSERT INTO "private" VALUES(6,61,0,1456258154496000022,1456258154496000022);
INSERT INTO "private" VALUES(6,62,0,1456258154496000022,1456258154496000022);
INSERT INTO "private" VALUES(6,63,0,1456255637913600065,1456255637913600065);
INSERT INTO "private" VALUES(6,63,1,1456255637913600065,'the wrong colours');
INSERT INTO "private" VALUES(6,64,0,1456255637913600065,1456255637913600065);
INSERT INTO "private" VALUES(6,64,1,1456255637913600065,'replayed in the hall');
INSERT INTO "private" VALUES(6,65,0,1456258154496000022,1456258154496000022);
INSERT INTO "private" VALUES(6,65,1,1456258154496000022,'it was a draw');
INSERT INTO "private" VALUES(6,71,0,1456255637913600038,1456255637913600038);
INSERT INTO "private" VALUES(6,72,0,1456255637913600112,1456255637913600112);
INSERT INTO "private" VALUES(6,73,0,1456255637913600038,1456255637913600038);
INSERT INTO "private" VALUES(6,75,0,1456255637913600112,1456255637913600112);
INSERT INTO "private" VALUES(6,76,0,1456255637913600065,1456255637913600065);
INSERT INTO "private" VALUES(6,76,1,1456255637913600065,'touched a piece');
INSERT INTO "private" VALUES(6,77,0,1456255637913600065,1456255637913600065);
INSERT INTO "private" VALUES(6,77,1,1456255637913600065,'rude');
INSERT INTO "private" VALUES(6,78,0,1456255637913600065,1456255637913600065);
INSERT INTO "private" VALUES(6,78,1,1456255637913600065,'misheard');
INSERT INTO "private" VALUES(6,79,0,1456255637913600038,1456255637913600038);
INSERT INTO "private" VALUES(6,81,0,1456255637913600065,1456255637913600065);
INSERT INTO "private" VALUES(6,82,0,1456255637913600065,1456255637913600065);
INSERT INTO "private" VALUES(6,83,0,1456255637913600065,1456255637913600065);
INSERT INTO "private" VALUES(6,84,0,1456255637913600000,1456255637913600000);
INSERT INTO "private" VALUES(6,84,1,1456255637913600000,'the record shows a win');
INSERT INTO "private" VALUES(6,85,0,1456255637913600000,1456255637913600000);
INSERT INTO "private" VALUES(6,85,1,1456255637913600000,'never came');
INSERT INTO "private" VALUES(6,86,0,1456255637913600000,1456255637913600000);
INSERT INTO "private" VALUES(6,86,1,1456255637913600000,'a holiday');
INSERT INTO "private" VALUES(6,87,0,1456255637913600000,1456255637913600000);
INSERT INTO "private" VALUES(6,88,0,1456255637913600000,1456255637913600000);
INSERT INTO "private" VALUES(6,98,0,1456258154496000022,1456258154496000022);
INSERT INTO "private" VALUES(6,99,0,1456258154496000022,1456258154496000022);
INSERT INTO "private" VALUES(6,100,0,1456255637913600106,1456255637913600106);
INSERT INTO "private" VALUES(6,100,1,1456255637913600106,'my opponent does not answer');
INSERT INTO "private" VALUES(6,100,2,1456255637913600065,1456255637913600065);
INSERT INTO "private" VALUES(6,100,3,1456255637913600000,1456255637913600000);
INSERT INTO "private" VALUES(6,101,0,1456255637913600106,1456255637913600106);
INSERT INTO "private" VALUES(6,102,0,1456255637913600065,1456255637913600065);
INSERT INTO "private" VALUES(6,102,1,1456255637913600065,'never announced');
CREATE TABLE summaries (
    journal INTEGER PRIMARY KEY REFERENCES journals ON DELETE CASCADE,
    seq INTEGER NOT NULL,
    guild INTEGER NOT NULL,
    game TEXT NOT NULL,
    turn TEXT NOT NULL,
    name TEXT NOT NULL,
    players INTEGER NOT NULL,
    rated INTEGER NOT NULL DEFAULT 0
);
INSERT INTO "summaries" VALUES(2,24,1456255637913600001,'xiangqi','2026-01-01T12:00:00.000000+00:00 000000000002','Winter Cup',4,1);
INSERT INTO "summaries" VALUES(4,37,1456255637913600001,'xiangqi','2026-01-01T12:00:00.000000+00:00 000000000004','League',4,1);
CREATE INDEX journals_by_guild ON journals (guild);
CREATE INDEX originals_by_line ON originals (journal, seq);
CREATE INDEX places_by_channel ON places (channel);
CREATE INDEX summaries_in_turn ON summaries (guild, game, turn);
CREATE INDEX placings_by_player ON placings (guild, account, game, turn, rating);
CREATE INDEX placings_by_name ON placings (guild, name COLLATE NOCASE, account);
CREATE TRIGGER lines_are_final BEFORE UPDATE ON lines
BEGIN
    SELECT RAISE(ABORT, 'a journal is append-only');
END;
CREATE TRIGGER lines_are_not_replaced BEFORE INSERT ON lines
WHEN EXISTS (SELECT 1 FROM lines WHERE journal = NEW.journal AND seq = NEW.seq)
BEGIN
    SELECT RAISE(ABORT, 'a journal is append-only');
END;
CREATE TRIGGER lines_are_kept BEFORE DELETE ON lines
WHEN EXISTS (SELECT 1 FROM journals WHERE id = OLD.journal)
BEGIN
    SELECT RAISE(ABORT, 'a journal is append-only');
END;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('journals',6);
COMMIT;
