-- {"now": "2026-01-04T16:00:00+00:00", "ids": {"@Organiser": 1456255637913600004, "@Referee": 1456255637913600003, "@everyone": 1456255637913600001, "#tournament": 1456255637913600005, "organiser": 1456255637913600000, "referee": 1457388099993600003, "ann": 1456255637913600044, "bob": 1456255637913600047, "cat": 1456255637913600050, "dan": 1456255637913600053, "eve": 1456255637913600056, "fay": 1456255637913600059, "gus": 1456663324262400012, "hal": 1457403199488000000, "ivy": 1457403199488000001}, "standings": {"Summer Cup": [[1, "ann", 1.0, {"buchholz": 0.0, "wins": 1, "playoff": 1.5}], [2, "cat", 1.0, {"buchholz": 0.0, "wins": 1, "playoff": 0}], [2, "eve", 1.0, {"buchholz": 0.0, "wins": 1, "playoff": 0}], [4, "bob", 0.0, {"buchholz": 1.0, "wins": 0, "playoff": 0}], [4, "dan", 0.0, {"buchholz": 1.0, "wins": 0, "playoff": 0}], [4, "fay", 0.0, {"buchholz": 1.0, "wins": 0, "playoff": 0}]]}}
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
INSERT INTO "journals" VALUES(2,'event',1456255637913600001,'',0,1);
CREATE TABLE lines (
    journal INTEGER NOT NULL REFERENCES journals ON DELETE CASCADE,
    seq INTEGER NOT NULL,
    at TEXT NOT NULL,
    kind TEXT NOT NULL,
    fact TEXT NOT NULL,
    PRIMARY KEY (journal, seq)
) WITHOUT ROWID;
INSERT INTO "lines" VALUES(1,1,'2026-01-01T12:00:00+00:00','SetUp','{"setup":{"channel":1456255637913600005,"referee_role":1456255637913600003,"organiser_role":null,"zone":"Asia/Shanghai","language":"en","boards":null}}');
INSERT INTO "lines" VALUES(2,1,'2026-01-01T12:00:00+00:00','Created','{"charter":{"name":"Summer Cup","zone":"Asia/Shanghai","language":"en","channel":null,"regulations":{"cap":9999,"signup_closes":"PT3600S","system":"swiss","rounds":9,"round_length":"P2D","publish_at":"23:00:00","back_to_back":false,"start_after":"PT300S","last_start":"PT7200S","hold":"PT43200S","review":false,"text_mode":false,"sections":[],"groups":0,"top_cut":0,"playoff":false,"third_place":true,"match_games":1,"fast_games":2,"fast_clock":null,"boards":0,"fixed_roster":false,"first_round":"halves","engine":"default","regions_apart":0,"win_points":1,"second_draw_points":0,"strike_leavers":false,"tiebreaks":[],"unplayed":"cxa","game":"xiangqi","clock":{"base":"PT600S","increment":"P0D","per_move":"PT60S"},"illegal_is_foul":false,"rules":"cxa-2011","move_limit":50,"no_show":"PT900S","disconnect":"PT90S","confirm_within":"PT43200S","record_required":false,"witness_required":false,"forfeits_to_withdraw":2,"fouls_to_lose":3,"illegal_moves_to_lose":2,"takebacks_to_lose":3,"false_claims_to_lose":2,"warnings_to_expel":3,"appeal_within":"PT5400S","absent_appeal_within":"P1D","grandmasters":2,"masters_percent":30,"region_places":3,"region_mean_places":false},"casual":false},"lots":130027016061939,"follows":null}');
INSERT INTO "lines" VALUES(2,2,'2026-01-01T12:00:00+00:00','Scheduled','{"times":["2026-01-02T15:00:00Z","2026-01-04T15:00:00Z","2026-01-06T15:00:00Z","2026-01-08T15:00:00Z","2026-01-10T15:00:00Z","2026-01-12T15:00:00Z","2026-01-14T15:00:00Z","2026-01-16T15:00:00Z","2026-01-18T15:00:00Z","2026-01-20T15:00:00Z"],"announce":false}');
INSERT INTO "lines" VALUES(2,3,'2026-01-01T12:00:00+00:00','SignupOpened','{}');
INSERT INTO "lines" VALUES(2,4,'2026-01-01T12:00:00+00:00','Amended','{"charter":{"name":"Summer Cup","zone":"Asia/Shanghai","language":"en","channel":null,"regulations":{"cap":9999,"signup_closes":"PT3600S","system":"swiss","rounds":3,"round_length":"P2D","publish_at":"23:00:00","back_to_back":false,"start_after":"PT300S","last_start":"PT7200S","hold":"PT43200S","review":false,"text_mode":false,"sections":[],"groups":0,"top_cut":0,"playoff":false,"third_place":true,"match_games":1,"fast_games":2,"fast_clock":null,"boards":0,"fixed_roster":false,"first_round":"halves","engine":"default","regions_apart":0,"win_points":1,"second_draw_points":0,"strike_leavers":false,"tiebreaks":[],"unplayed":"cxa","game":"xiangqi","clock":{"base":"PT600S","increment":"P0D","per_move":"PT60S"},"illegal_is_foul":false,"rules":"cxa-2011","move_limit":50,"no_show":"PT900S","disconnect":"PT90S","confirm_within":"PT43200S","record_required":false,"witness_required":false,"forfeits_to_withdraw":2,"fouls_to_lose":3,"illegal_moves_to_lose":2,"takebacks_to_lose":3,"false_claims_to_lose":2,"warnings_to_expel":3,"appeal_within":"PT5400S","absent_appeal_within":"P1D","grandmasters":2,"masters_percent":30,"region_places":3,"region_mean_places":false},"casual":false}}');
INSERT INTO "lines" VALUES(2,5,'2026-01-01T12:00:00+00:00','Scheduled','{"times":["2026-01-02T15:00:00Z","2026-01-04T15:00:00Z","2026-01-06T15:00:00Z","2026-01-08T15:00:00Z"],"announce":false}');
INSERT INTO "lines" VALUES(2,6,'2026-01-01T12:00:00+00:00','Amended','{"charter":{"name":"Summer Cup","zone":"Asia/Shanghai","language":"en","channel":null,"regulations":{"cap":9999,"signup_closes":"PT3600S","system":"swiss","rounds":3,"round_length":"P2D","publish_at":"23:00:00","back_to_back":false,"start_after":"PT300S","last_start":"PT7200S","hold":"PT43200S","review":false,"text_mode":false,"sections":[],"groups":0,"top_cut":0,"playoff":false,"third_place":true,"match_games":1,"fast_games":2,"fast_clock":null,"boards":0,"fixed_roster":false,"first_round":"halves","engine":"default","regions_apart":0,"win_points":1,"second_draw_points":0,"strike_leavers":false,"tiebreaks":[],"unplayed":"cxa","game":"xiangqi","clock":{"base":"PT600S","increment":"P0D","per_move":"P0D"},"illegal_is_foul":false,"rules":"cxa-2011","move_limit":50,"no_show":"PT900S","disconnect":"PT90S","confirm_within":"PT43200S","record_required":false,"witness_required":false,"forfeits_to_withdraw":2,"fouls_to_lose":3,"illegal_moves_to_lose":2,"takebacks_to_lose":3,"false_claims_to_lose":2,"warnings_to_expel":3,"appeal_within":"PT5400S","absent_appeal_within":"P1D","grandmasters":2,"masters_percent":30,"region_places":3,"region_mean_places":false},"casual":false}}');
INSERT INTO "lines" VALUES(2,7,'2026-01-01T12:00:00+00:00','Amended','{"charter":{"name":"Summer Cup","zone":"Asia/Shanghai","language":"en","channel":null,"regulations":{"cap":9999,"signup_closes":"PT3600S","system":"swiss","rounds":3,"round_length":"P2D","publish_at":"23:00:00","back_to_back":false,"start_after":"PT300S","last_start":"PT7200S","hold":"PT43200S","review":false,"text_mode":false,"sections":[],"groups":0,"top_cut":0,"playoff":false,"third_place":true,"match_games":1,"fast_games":2,"fast_clock":null,"boards":0,"fixed_roster":false,"first_round":"halves","engine":"default","regions_apart":0,"win_points":1,"second_draw_points":0,"strike_leavers":false,"tiebreaks":[],"unplayed":"cxa","game":"xiangqi","clock":{"base":"PT600S","increment":"P0D","per_move":"P0D"},"illegal_is_foul":true,"rules":"cxa-2011","move_limit":50,"no_show":"PT900S","disconnect":"PT90S","confirm_within":"PT43200S","record_required":false,"witness_required":false,"forfeits_to_withdraw":2,"fouls_to_lose":3,"illegal_moves_to_lose":2,"takebacks_to_lose":3,"false_claims_to_lose":2,"warnings_to_expel":3,"appeal_within":"PT5400S","absent_appeal_within":"P1D","grandmasters":2,"masters_percent":30,"region_places":3,"region_mean_places":false},"casual":false}}');
INSERT INTO "lines" VALUES(2,8,'2026-01-01T12:00:00+00:00','Amended','{"charter":{"name":"Summer Cup","zone":"Asia/Shanghai","language":"en","channel":null,"regulations":{"cap":9999,"signup_closes":"PT3600S","system":"swiss","rounds":3,"round_length":"P2D","publish_at":"23:00:00","back_to_back":false,"start_after":"PT300S","last_start":"PT7200S","hold":"PT43200S","review":false,"text_mode":false,"sections":[],"groups":0,"top_cut":0,"playoff":false,"third_place":true,"match_games":1,"fast_games":2,"fast_clock":null,"boards":0,"fixed_roster":false,"first_round":"halves","engine":"default","regions_apart":0,"win_points":1,"second_draw_points":0,"strike_leavers":false,"tiebreaks":["buchholz","wins","playoff"],"unplayed":"cxa","game":"xiangqi","clock":{"base":"PT600S","increment":"P0D","per_move":"P0D"},"illegal_is_foul":true,"rules":"cxa-2011","move_limit":50,"no_show":"PT900S","disconnect":"PT90S","confirm_within":"PT43200S","record_required":false,"witness_required":false,"forfeits_to_withdraw":2,"fouls_to_lose":3,"illegal_moves_to_lose":2,"takebacks_to_lose":3,"false_claims_to_lose":2,"warnings_to_expel":3,"appeal_within":"PT5400S","absent_appeal_within":"P1D","grandmasters":2,"masters_percent":30,"region_places":3,"region_mean_places":false},"casual":false}}');
INSERT INTO "lines" VALUES(2,9,'2026-01-01T12:00:00+00:00','Entered','{"entry":1,"profile":{"name":1,"account":2,"region":null,"site_name":null,"rating":1900,"born":null},"waiting":false,"corrected":false}');
INSERT INTO "lines" VALUES(2,10,'2026-01-01T12:00:00+00:00','Entered','{"entry":2,"profile":{"name":1,"account":2,"region":null,"site_name":null,"rating":1800,"born":null},"waiting":false,"corrected":false}');
INSERT INTO "lines" VALUES(2,11,'2026-01-01T12:00:00+00:00','Entered','{"entry":3,"profile":{"name":1,"account":2,"region":null,"site_name":null,"rating":1700,"born":null},"waiting":false,"corrected":false}');
INSERT INTO "lines" VALUES(2,12,'2026-01-01T12:00:00+00:00','Entered','{"entry":4,"profile":{"name":1,"account":2,"region":null,"site_name":null,"rating":1600,"born":null},"waiting":false,"corrected":false}');
INSERT INTO "lines" VALUES(2,13,'2026-01-01T12:00:00+00:00','Entered','{"entry":5,"profile":{"name":1,"account":2,"region":null,"site_name":null,"rating":1500,"born":null},"waiting":false,"corrected":false}');
INSERT INTO "lines" VALUES(2,14,'2026-01-01T12:00:00+00:00','Entered','{"entry":6,"profile":{"name":1,"account":2,"region":null,"site_name":null,"rating":1400,"born":null},"waiting":false,"corrected":false}');
INSERT INTO "lines" VALUES(2,15,'2026-01-02T14:00:00+00:00','SignupClosed','{}');
INSERT INTO "lines" VALUES(2,16,'2026-01-02T15:00:00+00:00','Started','{"seeding":[1,2,3,4,5,6],"teams":[]}');
INSERT INTO "lines" VALUES(2,17,'2026-01-02T15:00:00+00:00','Published','{"round":1,"bye":null}');
INSERT INTO "lines" VALUES(2,18,'2026-01-02T15:00:00+00:00','Paired','{"game":1,"round":1,"board":1,"red":1,"black":4,"fixed_time":null,"match":null,"leg":null}');
INSERT INTO "lines" VALUES(2,19,'2026-01-02T15:00:00+00:00','Paired','{"game":2,"round":1,"board":2,"red":5,"black":2,"fixed_time":null,"match":null,"leg":null}');
INSERT INTO "lines" VALUES(2,20,'2026-01-02T15:00:00+00:00','Paired','{"game":3,"round":1,"board":3,"red":3,"black":6,"fixed_time":null,"match":null,"leg":null}');
INSERT INTO "lines" VALUES(2,21,'2026-01-02T15:00:00+00:00','Delivered','{"game":1,"line":18,"posted":"2026-01-02T15:00:00Z","quiet":false}');
INSERT INTO "lines" VALUES(2,22,'2026-01-02T15:00:00+00:00','Delivered','{"game":2,"line":19,"posted":"2026-01-02T15:00:00Z","quiet":false}');
INSERT INTO "lines" VALUES(2,23,'2026-01-02T15:00:00+00:00','Delivered','{"game":3,"line":20,"posted":"2026-01-02T15:00:00Z","quiet":false}');
INSERT INTO "lines" VALUES(2,24,'2026-01-02T15:00:00+00:00','Spoke','{"game":1,"side":"black","awaited":false,"elsewhere":false}');
INSERT INTO "lines" VALUES(2,25,'2026-01-02T15:00:00+00:00','WitnessOffered','{"game":1,"account":1}');
INSERT INTO "lines" VALUES(2,26,'2026-01-02T15:00:00+00:00','Answered','{"game":1,"topic":"witness","ask":25,"side":"red","yes":true,"reason":null}');
INSERT INTO "lines" VALUES(2,27,'2026-01-02T15:00:00+00:00','Answered','{"game":1,"topic":"witness","ask":25,"side":"black","yes":true,"reason":null}');
INSERT INTO "lines" VALUES(2,28,'2026-01-02T15:00:00+00:00','WitnessSeated','{"game":1,"account":1}');
INSERT INTO "lines" VALUES(2,29,'2026-01-02T15:00:00+00:00','Proposed','{"game":1,"side":"red","time":"2026-01-02T15:30:00Z"}');
INSERT INTO "lines" VALUES(2,30,'2026-01-02T15:00:00+00:00','Delivered','{"game":1,"line":29,"posted":"2026-01-02T15:00:00Z","quiet":false}');
INSERT INTO "lines" VALUES(2,31,'2026-01-02T15:00:00+00:00','Answered','{"game":1,"topic":"time","ask":29,"side":"black","yes":true,"reason":null}');
INSERT INTO "lines" VALUES(2,32,'2026-01-02T15:00:00+00:00','TimeAgreed','{"game":1,"time":"2026-01-02T15:30:00Z","sudden":false}');
INSERT INTO "lines" VALUES(2,33,'2026-01-02T15:30:00+00:00','Warned','{"game":1,"timer":"no-show","sides":["red","black"],"doubt":false,"again":false,"in_full":false}');
INSERT INTO "lines" VALUES(2,34,'2026-01-02T15:30:00+00:00','Delivered','{"game":1,"line":33,"posted":"2026-01-02T15:30:00Z","quiet":false}');
INSERT INTO "lines" VALUES(2,35,'2026-01-02T15:45:00.500000+00:00','TimeLapsed','{"game":1,"interrupted":false}');
INSERT INTO "lines" VALUES(2,36,'2026-01-02T15:50:00+00:00','Proposed','{"game":1,"side":"red","time":"2026-01-02T16:20:00Z"}');
INSERT INTO "lines" VALUES(2,37,'2026-01-02T15:50:00+00:00','Delivered','{"game":1,"line":36,"posted":"2026-01-02T15:50:00Z","quiet":false}');
INSERT INTO "lines" VALUES(2,38,'2026-01-02T15:50:00+00:00','Answered','{"game":1,"topic":"time","ask":36,"side":"black","yes":true,"reason":null}');
INSERT INTO "lines" VALUES(2,39,'2026-01-02T15:50:00+00:00','TimeAgreed','{"game":1,"time":"2026-01-02T16:20:00Z","sudden":false}');
INSERT INTO "lines" VALUES(2,40,'2026-01-02T16:20:00+00:00','Warned','{"game":1,"timer":"no-show","sides":["red","black"],"doubt":false,"again":false,"in_full":false}');
INSERT INTO "lines" VALUES(2,41,'2026-01-02T16:20:00+00:00','Delivered','{"game":1,"line":40,"posted":"2026-01-02T16:20:00Z","quiet":false}');
INSERT INTO "lines" VALUES(2,42,'2026-01-02T16:20:00+00:00','CheckedIn','{"game":1,"side":"red","timer":"no-show"}');
INSERT INTO "lines" VALUES(2,43,'2026-01-02T16:20:00+00:00','CheckedIn','{"game":1,"side":"black","timer":"no-show"}');
INSERT INTO "lines" VALUES(2,44,'2026-01-02T16:20:00+00:00','Warned','{"game":1,"timer":"disconnect","sides":["black"],"doubt":false,"again":false,"in_full":false}');
INSERT INTO "lines" VALUES(2,45,'2026-01-02T16:20:00+00:00','Delivered','{"game":1,"line":44,"posted":"2026-01-02T16:20:00Z","quiet":false}');
INSERT INTO "lines" VALUES(2,46,'2026-01-02T16:20:00+00:00','Waived','{"game":1,"timer":"disconnect"}');
INSERT INTO "lines" VALUES(2,47,'2026-01-02T16:20:00+00:00','AdjournmentAsked','{"game":1,"side":"black","reason":1,"time":null}');
INSERT INTO "lines" VALUES(2,48,'2026-01-02T16:20:00+00:00','Answered','{"game":1,"topic":"adjournment","ask":47,"side":"red","yes":true,"reason":null}');
INSERT INTO "lines" VALUES(2,49,'2026-01-02T16:20:00+00:00','Adjourned','{"game":1,"asked_by":"black","time":null}');
INSERT INTO "lines" VALUES(2,50,'2026-01-02T16:20:00+00:00','Delivered','{"game":1,"line":49,"posted":"2026-01-02T16:20:00Z","quiet":false}');
INSERT INTO "lines" VALUES(2,51,'2026-01-02T16:20:00+00:00','PlayAsked','{"game":2,"side":"black","opening":{"start":"rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1","line":"","by_board":null,"stated":null,"irregular":false,"colours_swapped":false}}');
INSERT INTO "lines" VALUES(2,52,'2026-01-02T16:20:00+00:00','Answered','{"game":2,"topic":"play","ask":51,"side":"red","yes":true,"reason":null}');
INSERT INTO "lines" VALUES(2,53,'2026-01-02T16:20:00+00:00','PlayBegan','{"game":2,"moves":{"start":"rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1","line":"","by_board":null,"stated":null,"irregular":false,"colours_swapped":false},"control":{"base":"PT600S","increment":"P0D","per_move":"P0D"}}');
INSERT INTO "lines" VALUES(2,54,'2026-01-02T16:20:00+00:00','Delivered','{"game":2,"line":53,"posted":"2026-01-02T16:20:00Z","quiet":false}');
INSERT INTO "lines" VALUES(2,55,'2026-01-02T16:20:00+00:00','Misplayed','{"game":2,"side":"red","stamp":1456683456921600018}');
INSERT INTO "lines" VALUES(2,56,'2026-01-02T16:20:00+00:00','Penalised','{"entry":5,"game":2,"offence":"illegal-move","reason":null,"stretch":null}');
INSERT INTO "lines" VALUES(2,57,'2026-01-02T16:20:00+00:00','Moved','{"game":2,"side":"red","move":"h2e2","spent":"P0D","stamp":1456683456921600021,"claimable":false}');
INSERT INTO "lines" VALUES(2,58,'2026-01-02T16:20:00+00:00','Delivered','{"game":2,"line":57,"posted":"2026-01-02T16:20:00Z","quiet":false}');
INSERT INTO "lines" VALUES(2,59,'2026-01-02T16:20:00+00:00','Moved','{"game":2,"side":"black","move":"h9g7","spent":"P0D","stamp":1456683456921600024,"claimable":false}');
INSERT INTO "lines" VALUES(2,60,'2026-01-02T16:20:00+00:00','Delivered','{"game":2,"line":59,"posted":"2026-01-02T16:20:00Z","quiet":false}');
INSERT INTO "lines" VALUES(2,61,'2026-01-02T16:29:00+00:00','TimeLow','{"game":2,"side":"red"}');
INSERT INTO "lines" VALUES(2,62,'2026-01-02T16:29:00+00:00','Delivered','{"game":2,"line":61,"posted":"2026-01-02T16:29:00Z","quiet":false}');
INSERT INTO "lines" VALUES(2,63,'2026-01-02T16:29:30+00:00','Decided','{"game":2,"score":"1-0","ground":"resigned","reason":null,"causes":[]}');
INSERT INTO "lines" VALUES(2,64,'2026-01-02T16:29:30+00:00','Reported','{"game":3,"side":"red","result":"1-0","evidence":{"moves":null,"link":null,"screenshot":false,"check":null}}');
INSERT INTO "lines" VALUES(2,65,'2026-01-02T16:29:30+00:00','Delivered','{"game":3,"line":64,"posted":"2026-01-02T16:29:30Z","quiet":false}');
INSERT INTO "lines" VALUES(2,66,'2026-01-02T16:29:30+00:00','Answered','{"game":3,"topic":"result","ask":64,"side":"black","yes":true,"reason":null}');
INSERT INTO "lines" VALUES(2,67,'2026-01-02T16:29:30+00:00','Decided','{"game":3,"score":"1-0","ground":"confirmed","reason":null,"causes":[]}');
INSERT INTO "lines" VALUES(2,68,'2026-01-02T16:29:30+00:00','RecordAdded','{"game":3,"side":"red","evidence":{"moves":{"start":"rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1","line":"h2e2 h9g7 h0g2 i9h9","by_board":null,"stated":null,"irregular":false,"colours_swapped":false},"link":null,"screenshot":false,"check":null}}');
INSERT INTO "lines" VALUES(2,69,'2026-01-02T16:29:30+00:00','Claimed','{"game":1,"side":"red","moves":{"start":"rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1","line":"h2e2 h7e7 h0g2 h9g7 g2h0 g7h9 h0g2 h9g7 g2h0 g7h9 h0g2 h9g7 g2h0 g7h9","by_board":null,"stated":null,"irregular":false,"colours_swapped":false},"finding":{"effect":"orders-variation","ply":14,"result":null,"must_vary":["red","black"],"stretch":0,"order":null,"contestable":false,"basis":null}}');
INSERT INTO "lines" VALUES(2,70,'2026-01-02T16:29:30+00:00','Delivered','{"game":1,"line":69,"posted":"2026-01-02T16:29:30Z","quiet":false}');
INSERT INTO "lines" VALUES(2,71,'2026-01-02T16:44:30+00:00','Lapsed','{"game":1,"topic":"claim"}');
INSERT INTO "lines" VALUES(2,72,'2026-01-02T16:44:30+00:00','Referred','{"matter":"claim","game":1,"entry":null,"statement":null,"against":null,"private":false,"match":null,"team":null,"kept_from":[],"told":[],"doubts":[]}');
INSERT INTO "lines" VALUES(2,73,'2026-01-02T17:14:30+00:00','Escalated','{"cases":[72]}');
INSERT INTO "lines" VALUES(2,74,'2026-01-04T15:00:00+00:00','Held','{"round":1}');
INSERT INTO "lines" VALUES(2,75,'2026-01-04T15:00:00+00:00','Amended','{"charter":{"name":"Summer Cup","zone":"Asia/Shanghai","language":"en","channel":null,"regulations":{"cap":9999,"signup_closes":"PT3600S","system":"swiss","rounds":3,"round_length":"P2D","publish_at":"23:00:00","back_to_back":false,"start_after":"PT300S","last_start":"PT7200S","hold":"PT43200S","review":true,"text_mode":false,"sections":[],"groups":0,"top_cut":0,"playoff":false,"third_place":true,"match_games":1,"fast_games":2,"fast_clock":null,"boards":0,"fixed_roster":false,"first_round":"halves","engine":"default","regions_apart":0,"win_points":1,"second_draw_points":0,"strike_leavers":false,"tiebreaks":["buchholz","wins","playoff"],"unplayed":"cxa","game":"xiangqi","clock":{"base":"PT600S","increment":"P0D","per_move":"P0D"},"illegal_is_foul":true,"rules":"cxa-2011","move_limit":50,"no_show":"PT900S","disconnect":"PT90S","confirm_within":"PT43200S","record_required":false,"witness_required":false,"forfeits_to_withdraw":2,"fouls_to_lose":3,"illegal_moves_to_lose":2,"takebacks_to_lose":3,"false_claims_to_lose":2,"warnings_to_expel":3,"appeal_within":"PT5400S","absent_appeal_within":"P1D","grandmasters":2,"masters_percent":30,"region_places":3,"region_mean_places":false},"casual":false}}');
INSERT INTO "lines" VALUES(2,76,'2026-01-04T15:00:00+00:00','Decided','{"game":1,"score":"1-0","ground":"ruling","reason":1,"causes":[]}');
INSERT INTO "lines" VALUES(2,77,'2026-01-04T15:00:00+00:00','CaseClosed','{"case":72,"upheld":null,"reason":null}');
INSERT INTO "lines" VALUES(2,78,'2026-01-04T15:00:00+00:00','Drafted','{"pairs":[[5,1],[2,3],[4,6]],"bye":null}');
INSERT INTO "lines" VALUES(2,79,'2026-01-04T15:00:00+00:00','Valued','{"entry":1,"tiebreak":"playoff","value":1.5}');
INSERT INTO "lines" VALUES(2,80,'2026-01-04T15:00:00+00:00','Departed','{"entry":6,"how":"left","reason":1,"causes":[]}');
INSERT INTO "lines" VALUES(2,81,'2026-01-04T15:00:00+00:00','Drafted','{"pairs":[[5,1],[2,3]],"bye":4}');
INSERT INTO "lines" VALUES(2,82,'2026-01-04T15:00:00+00:00','Rejoined','{"entry":6}');
INSERT INTO "lines" VALUES(2,83,'2026-01-04T15:00:00+00:00','Drafted','{"pairs":[[5,1],[2,3],[4,6]],"bye":null}');
INSERT INTO "lines" VALUES(2,84,'2026-01-04T15:00:00+00:00','Paused','{"reason":1}');
INSERT INTO "lines" VALUES(2,85,'2026-01-04T15:00:00+00:00','Undelivered','{"line":84,"roles":false}');
INSERT INTO "lines" VALUES(2,86,'2026-01-04T15:00:00+00:00','Interrupted','{"kind":"pause","since":"2026-01-04T15:00:00Z","until":"2026-01-04T15:00:00Z","reason":null,"ended":[]}');
INSERT INTO "lines" VALUES(2,87,'2026-01-04T15:00:00+00:00','KeptApart','{"entries":[1,2],"apart":true}');
INSERT INTO "lines" VALUES(2,88,'2026-01-04T15:00:00+00:00','Drafted','{"pairs":[[5,1],[2,3],[4,6]],"bye":null}');
INSERT INTO "lines" VALUES(2,89,'2026-01-04T15:00:00+00:00','KeptApart','{"entries":[1,3],"apart":true}');
INSERT INTO "lines" VALUES(2,90,'2026-01-04T15:00:00+00:00','Drafted','{"pairs":[[5,1],[2,3],[4,6]],"bye":null}');
INSERT INTO "lines" VALUES(2,91,'2026-01-04T15:00:00+00:00','KeptApart','{"entries":[1,5],"apart":true}');
INSERT INTO "lines" VALUES(2,92,'2026-01-04T15:00:00+00:00','Drafted','{"pairs":[[5,3],[6,1],[2,4]],"bye":null}');
INSERT INTO "lines" VALUES(2,93,'2026-01-04T15:00:00+00:00','KeptApart','{"entries":[1,6],"apart":true}');
INSERT INTO "lines" VALUES(2,94,'2026-01-04T15:00:00+00:00','Stalled','{"obstacle":"dead-end","relaxation":"forbidden-pair"}');
CREATE TABLE meetings (
    journal INTEGER NOT NULL REFERENCES summaries ON DELETE CASCADE,
    entry INTEGER NOT NULL,
    number INTEGER NOT NULL,
    opponent INTEGER NOT NULL,
    score REAL NOT NULL,
    PRIMARY KEY (journal, entry, number)
) WITHOUT ROWID;
CREATE TABLE members (
    account INTEGER PRIMARY KEY,
    preferences TEXT NOT NULL
);
CREATE TABLE memos (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL
) WITHOUT ROWID;
INSERT INTO "memos" VALUES('commands','d20190e802979504651d7abb2807508b2c3ecc59279e178c6078fb4bec531dff');
INSERT INTO "memos" VALUES('heartbeat','2026-01-04T16:00:00+00:00');
CREATE TABLE originals (
    id INTEGER PRIMARY KEY,
    journal INTEGER NOT NULL REFERENCES journals ON DELETE CASCADE,
    seq INTEGER NOT NULL,
    owner INTEGER,
    filename TEXT NOT NULL,
    data BLOB NOT NULL
);
INSERT INTO "originals" VALUES(1,2,68,1456255637913600050,'game.txt',X'312E20E782AEE4BA8CE5B9B3E4BA9420E9A9AC38E8BF9B3720322E20E9A9ACE4BA8CE8BF9BE4B88920E8BDA639E5B9B338');
INSERT INTO "originals" VALUES(2,2,69,1456255637913600044,'paste.txt',X'312E20E782AEE4BA8CE5B9B3E4BA9420E782AE38E5B9B33520322E20E9A9ACE4BA8CE8BF9BE4B88920E9A9AC38E8BF9B3720E9A9ACE4B889E98080E4BA8C20E9A9AC37E980803820E9A9ACE4BA8CE8BF9BE4B88920E9A9AC38E8BF9B3720E9A9ACE4B889E98080E4BA8C20E9A9AC37E980803820E9A9ACE4BA8CE8BF9BE4B88920E9A9AC38E8BF9B3720E9A9ACE4B889E98080E4BA8C20E9A9AC37E9808038');
CREATE TABLE outbox (
    journal INTEGER NOT NULL REFERENCES journals ON DELETE CASCADE,
    seq INTEGER NOT NULL,
    place TEXT NOT NULL,
    priority INTEGER NOT NULL,
    parts_sent INTEGER NOT NULL DEFAULT 0,
    attempt TEXT,
    PRIMARY KEY (journal, seq, place)
) WITHOUT ROWID;
CREATE TABLE places (
    journal INTEGER NOT NULL REFERENCES journals ON DELETE CASCADE,
    place TEXT NOT NULL,
    channel INTEGER NOT NULL,
    last_message INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (journal, place)
) WITHOUT ROWID;
INSERT INTO "places" VALUES(2,'card:board:1',1456663324262400002,1456683456921600010);
INSERT INTO "places" VALUES(2,'card:board:2',1456663324262400004,1456685847674880001);
INSERT INTO "places" VALUES(2,'card:board:3',1456663324262400006,1456685847674880007);
INSERT INTO "places" VALUES(2,'card:call:69',1456663324262400002,0);
INSERT INTO "places" VALUES(2,'card:call:72',1456663324262400002,0);
INSERT INTO "places" VALUES(2,'card:prompt:2',1456663324262400004,0);
INSERT INTO "places" VALUES(2,'card:round:1',1456255637913600005,1456663324262400000);
INSERT INTO "places" VALUES(2,'card:signup:0',1456255637913600005,1456255637913600035);
INSERT INTO "places" VALUES(2,'channel',1456255637913600005,1457388099993600036);
INSERT INTO "places" VALUES(2,'game:1',1456663324262400002,1457388099993600006);
INSERT INTO "places" VALUES(2,'game:2',1456663324262400004,1456685847674880001);
INSERT INTO "places" VALUES(2,'game:3',1456663324262400006,1456685847674880011);
INSERT INTO "places" VALUES(2,'organiser',1457388099993600021,1457388099993600022);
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
CREATE TABLE private (
    journal INTEGER NOT NULL REFERENCES journals ON DELETE CASCADE,
    seq INTEGER NOT NULL,
    slot INTEGER NOT NULL,
    owner INTEGER,
    value NOT NULL,
    PRIMARY KEY (journal, seq, slot)
) WITHOUT ROWID;
INSERT INTO "private" VALUES(1,1,0,1456255637913600000,1456255637913600000);
INSERT INTO "private" VALUES(2,1,0,1456255637913600000,1456255637913600000);
INSERT INTO "private" VALUES(2,2,0,1456255637913600000,1456255637913600000);
INSERT INTO "private" VALUES(2,3,0,1456255637913600000,1456255637913600000);
INSERT INTO "private" VALUES(2,4,0,1456255637913600000,1456255637913600000);
INSERT INTO "private" VALUES(2,5,0,1456255637913600000,1456255637913600000);
INSERT INTO "private" VALUES(2,6,0,1456255637913600000,1456255637913600000);
INSERT INTO "private" VALUES(2,7,0,1456255637913600000,1456255637913600000);
INSERT INTO "private" VALUES(2,8,0,1456255637913600000,1456255637913600000);
INSERT INTO "private" VALUES(2,9,0,1456255637913600044,1456255637913600044);
INSERT INTO "private" VALUES(2,9,1,1456255637913600044,'ann');
INSERT INTO "private" VALUES(2,9,2,1456255637913600044,1456255637913600044);
INSERT INTO "private" VALUES(2,10,0,1456255637913600047,1456255637913600047);
INSERT INTO "private" VALUES(2,10,1,1456255637913600047,'bob');
INSERT INTO "private" VALUES(2,10,2,1456255637913600047,1456255637913600047);
INSERT INTO "private" VALUES(2,11,0,1456255637913600050,1456255637913600050);
INSERT INTO "private" VALUES(2,11,1,1456255637913600050,'cat');
INSERT INTO "private" VALUES(2,11,2,1456255637913600050,1456255637913600050);
INSERT INTO "private" VALUES(2,12,0,1456255637913600053,1456255637913600053);
INSERT INTO "private" VALUES(2,12,1,1456255637913600053,'dan');
INSERT INTO "private" VALUES(2,12,2,1456255637913600053,1456255637913600053);
INSERT INTO "private" VALUES(2,13,0,1456255637913600056,1456255637913600056);
INSERT INTO "private" VALUES(2,13,1,1456255637913600056,'eve');
INSERT INTO "private" VALUES(2,13,2,1456255637913600056,1456255637913600056);
INSERT INTO "private" VALUES(2,14,0,1456255637913600059,1456255637913600059);
INSERT INTO "private" VALUES(2,14,1,1456255637913600059,'fay');
INSERT INTO "private" VALUES(2,14,2,1456255637913600059,1456255637913600059);
INSERT INTO "private" VALUES(2,24,0,1456255637913600053,1456255637913600053);
INSERT INTO "private" VALUES(2,25,0,1456663324262400012,1456663324262400012);
INSERT INTO "private" VALUES(2,25,1,1456663324262400012,1456663324262400012);
INSERT INTO "private" VALUES(2,26,0,1456255637913600044,1456255637913600044);
INSERT INTO "private" VALUES(2,27,0,1456255637913600053,1456255637913600053);
INSERT INTO "private" VALUES(2,28,0,1456255637913600053,1456255637913600053);
INSERT INTO "private" VALUES(2,28,1,1456663324262400012,1456663324262400012);
INSERT INTO "private" VALUES(2,29,0,1456255637913600044,1456255637913600044);
INSERT INTO "private" VALUES(2,31,0,1456255637913600053,1456255637913600053);
INSERT INTO "private" VALUES(2,32,0,1456255637913600053,1456255637913600053);
INSERT INTO "private" VALUES(2,36,0,1456255637913600044,1456255637913600044);
INSERT INTO "private" VALUES(2,38,0,1456255637913600053,1456255637913600053);
INSERT INTO "private" VALUES(2,39,0,1456255637913600053,1456255637913600053);
INSERT INTO "private" VALUES(2,42,0,1456255637913600044,1456255637913600044);
INSERT INTO "private" VALUES(2,43,0,1456255637913600053,1456255637913600053);
INSERT INTO "private" VALUES(2,44,0,1456255637913600044,1456255637913600044);
INSERT INTO "private" VALUES(2,46,0,1456255637913600044,1456255637913600044);
INSERT INTO "private" VALUES(2,47,0,1456255637913600053,1456255637913600053);
INSERT INTO "private" VALUES(2,47,1,1456255637913600053,'a power cut');
INSERT INTO "private" VALUES(2,48,0,1456255637913600044,1456255637913600044);
INSERT INTO "private" VALUES(2,49,0,1456255637913600044,1456255637913600044);
INSERT INTO "private" VALUES(2,51,0,1456255637913600047,1456255637913600047);
INSERT INTO "private" VALUES(2,52,0,1456255637913600056,1456255637913600056);
INSERT INTO "private" VALUES(2,53,0,1456255637913600056,1456255637913600056);
INSERT INTO "private" VALUES(2,55,0,1456255637913600056,1456255637913600056);
INSERT INTO "private" VALUES(2,56,0,1456255637913600056,1456255637913600056);
INSERT INTO "private" VALUES(2,57,0,1456255637913600056,1456255637913600056);
INSERT INTO "private" VALUES(2,59,0,1456255637913600047,1456255637913600047);
INSERT INTO "private" VALUES(2,63,0,1456255637913600047,1456255637913600047);
INSERT INTO "private" VALUES(2,64,0,1456255637913600050,1456255637913600050);
INSERT INTO "private" VALUES(2,66,0,1456255637913600059,1456255637913600059);
INSERT INTO "private" VALUES(2,67,0,1456255637913600059,1456255637913600059);
INSERT INTO "private" VALUES(2,68,0,1456255637913600050,1456255637913600050);
INSERT INTO "private" VALUES(2,69,0,1456255637913600044,1456255637913600044);
INSERT INTO "private" VALUES(2,75,0,1456255637913600000,1456255637913600000);
INSERT INTO "private" VALUES(2,76,0,1457388099993600003,1457388099993600003);
INSERT INTO "private" VALUES(2,76,1,1457388099993600003,'played in the hall');
INSERT INTO "private" VALUES(2,77,0,1457388099993600003,1457388099993600003);
INSERT INTO "private" VALUES(2,79,0,1457388099993600003,1457388099993600003);
INSERT INTO "private" VALUES(2,80,0,1456255637913600059,1456255637913600059);
INSERT INTO "private" VALUES(2,80,1,1456255637913600059,'a cold');
INSERT INTO "private" VALUES(2,82,0,1456255637913600059,1456255637913600059);
INSERT INTO "private" VALUES(2,84,0,1456255637913600000,1456255637913600000);
INSERT INTO "private" VALUES(2,84,1,1456255637913600000,'a holiday');
INSERT INTO "private" VALUES(2,86,0,1456255637913600000,1456255637913600000);
INSERT INTO "private" VALUES(2,87,0,1456255637913600000,1456255637913600000);
INSERT INTO "private" VALUES(2,89,0,1456255637913600000,1456255637913600000);
INSERT INTO "private" VALUES(2,91,0,1456255637913600000,1456255637913600000);
INSERT INTO "private" VALUES(2,93,0,1456255637913600000,1456255637913600000);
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
CREATE INDEX journals_by_guild ON journals (guild);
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
CREATE INDEX originals_by_line ON originals (journal, seq);
CREATE INDEX places_by_channel ON places (channel);
CREATE INDEX summaries_in_turn ON summaries (guild, game, turn);
CREATE INDEX placings_by_player ON placings (guild, account, game, turn, rating);
CREATE INDEX placings_by_name ON placings (guild, name COLLATE NOCASE, account);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('journals',2);
COMMIT;
