CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE public.announcements (
    id bigint NOT NULL,
    sender text NOT NULL,
    body text NOT NULL
);
CREATE SEQUENCE public.announcements_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.announcements_id_seq OWNED BY public.announcements.id;
CREATE TABLE public.browser_games (
    player_id bigint NOT NULL,
    key text NOT NULL,
    ended_at double precision NOT NULL,
    edition text NOT NULL,
    seat text NOT NULL,
    bots json NOT NULL,
    won boolean NOT NULL,
    ending text NOT NULL
);
CREATE TABLE public.changes (
    table_id bigint NOT NULL,
    version integer NOT NULL,
    at double precision NOT NULL,
    body text NOT NULL
);
CREATE TABLE public.clock (
    seconds double precision NOT NULL
);
CREATE TABLE public.devices (
    id bigint NOT NULL,
    player_id bigint NOT NULL,
    digest text NOT NULL,
    user_agent text NOT NULL,
    added_at double precision NOT NULL,
    seen_at double precision
);
CREATE SEQUENCE public.devices_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.devices_id_seq OWNED BY public.devices.id;
CREATE TABLE public.events (
    id bigint NOT NULL,
    kind text NOT NULL,
    details json NOT NULL,
    retry_at double precision
);
CREATE SEQUENCE public.events_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.events_id_seq OWNED BY public.events.id;
CREATE TABLE public.games (
    key text NOT NULL,
    table_id bigint NOT NULL,
    first_version integer NOT NULL,
    last_version integer,
    ended_at double precision,
    bookmark text
);
CREATE TABLE public.player_links (
    digest text NOT NULL,
    player_id bigint NOT NULL,
    made_at double precision NOT NULL,
    ends_at double precision,
    used_by bigint
);
CREATE TABLE public.player_scores (
    player_id bigint NOT NULL,
    key text NOT NULL,
    lost double precision NOT NULL,
    choices integer NOT NULL,
    old boolean NOT NULL
);
CREATE TABLE public.player_tokens (
    player_id bigint NOT NULL,
    digest text NOT NULL,
    table_id bigint NOT NULL,
    holder text,
    device_id bigint,
    pending text,
    hidden boolean NOT NULL
);
CREATE TABLE public.players (
    id bigint NOT NULL,
    name text
);
CREATE SEQUENCE public.players_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.players_id_seq OWNED BY public.players.id;
CREATE TABLE public.presence (
    table_id bigint NOT NULL,
    process text NOT NULL,
    visitors text NOT NULL,
    unattended double precision
);
CREATE TABLE public.result_players (
    key text NOT NULL,
    number integer NOT NULL,
    seat text NOT NULL,
    holder text,
    name text,
    bot text,
    first_turn integer NOT NULL,
    last_turn integer NOT NULL,
    turns integer NOT NULL,
    stand_in_turns integer NOT NULL,
    shared_device boolean NOT NULL,
    to_the_end boolean NOT NULL,
    won boolean NOT NULL
);
CREATE TABLE public.results (
    key text NOT NULL,
    table_id bigint NOT NULL,
    edition text NOT NULL,
    ending text NOT NULL,
    winners json NOT NULL,
    steps_left json NOT NULL,
    turns integer NOT NULL,
    deals integer,
    minutes integer,
    practice boolean NOT NULL,
    began_at double precision NOT NULL,
    ended_at double precision NOT NULL
);
CREATE TABLE public.seats (
    table_id bigint NOT NULL,
    seat text NOT NULL,
    holder text NOT NULL,
    name text
);
CREATE TABLE public.servers (
    name text NOT NULL,
    seen_at double precision NOT NULL
);
CREATE TABLE public.tables (
    id bigint NOT NULL,
    code text NOT NULL,
    watch_id text NOT NULL,
    opened_at double precision NOT NULL,
    expired boolean NOT NULL,
    kept_at double precision NOT NULL,
    version integer,
    changed_at double precision,
    edition text,
    stage text,
    waiting text,
    due_at double precision,
    attended double precision DEFAULT '0'::double precision NOT NULL
);
CREATE SEQUENCE public.tables_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.tables_id_seq OWNED BY public.tables.id;
ALTER TABLE ONLY public.announcements ALTER COLUMN id SET DEFAULT nextval('public.announcements_id_seq'::regclass);
ALTER TABLE ONLY public.devices ALTER COLUMN id SET DEFAULT nextval('public.devices_id_seq'::regclass);
ALTER TABLE ONLY public.events ALTER COLUMN id SET DEFAULT nextval('public.events_id_seq'::regclass);
ALTER TABLE ONLY public.players ALTER COLUMN id SET DEFAULT nextval('public.players_id_seq'::regclass);
ALTER TABLE ONLY public.tables ALTER COLUMN id SET DEFAULT nextval('public.tables_id_seq'::regclass);
INSERT INTO public.alembic_version VALUES ('2');
INSERT INTO public.changes VALUES (1, 1, 1798208496.548, '{"at":1798208496.548,"elapsed":0.0,"room":{"settings":{"edition":"plus","rules":[],"pace":"normal","chat":true,"locked":false},"seats":{},"host_digest":"ac2d33ed83263f8d2a6de1544f86d7ec","salt":"00JLRa5SMf68LVvLLVMvhqsRcGu8F-Cc","watch_pass":"F4EP","start":"host","policy":{"runs_unattended":false,"voters":{"take_back":"opponents","give_up":"everyone","resign":"team","stand_in":"present","rematch":"present","ask_for_seat":"present"},"passes_unopposed":["stand_in"],"vote_seconds":30,"stand_in_after_seconds":60,"host_away_seconds":60,"allows_hints":true,"allows_take_backs":true},"watchers":[],"removed_guests":[],"has_chat":false,"erasures":0,"paused":false}}');
INSERT INTO public.changes VALUES (1, 2, 1798208497.769, '{"at":1798208497.769,"elapsed":0.0,"room":{"settings":{"edition":"plus","rules":[],"pace":"normal","chat":true,"locked":false},"seats":{"red":{"name":"Red","digest":"751913522f51df17e746f2313d1edb87","host":true,"stand_in":false,"program":false,"wins":0,"hinted_in":[]}},"host_digest":"ac2d33ed83263f8d2a6de1544f86d7ec","salt":"00JLRa5SMf68LVvLLVMvhqsRcGu8F-Cc","watch_pass":"F4EP","start":"host","policy":{"runs_unattended":false,"voters":{"take_back":"opponents","give_up":"everyone","resign":"team","stand_in":"present","rematch":"present","ask_for_seat":"present"},"passes_unopposed":["stand_in"],"vote_seconds":30.0,"stand_in_after_seconds":60.0,"host_away_seconds":60.0,"allows_hints":true,"allows_take_backs":true},"watchers":[],"removed_guests":[],"has_chat":false,"erasures":0,"paused":false}}');
INSERT INTO public.changes VALUES (1, 3, 1798208497.921, '{"at":1798208497.921,"elapsed":0.0,"room":{"settings":{"edition":"plus","rules":[],"pace":"normal","chat":true,"locked":false},"seats":{"red":{"name":"Red","digest":"751913522f51df17e746f2313d1edb87","host":true,"stand_in":false,"program":false,"wins":0,"hinted_in":[]},"yellow":{"name":"Þórdís","digest":"20caf403f6a157708422029449e8c3ef","host":false,"stand_in":false,"program":false,"wins":0,"hinted_in":[]}},"host_digest":"ac2d33ed83263f8d2a6de1544f86d7ec","salt":"00JLRa5SMf68LVvLLVMvhqsRcGu8F-Cc","watch_pass":"F4EP","start":"host","policy":{"runs_unattended":false,"voters":{"take_back":"opponents","give_up":"everyone","resign":"team","stand_in":"present","rematch":"present","ask_for_seat":"present"},"passes_unopposed":["stand_in"],"vote_seconds":30.0,"stand_in_after_seconds":60.0,"host_away_seconds":60.0,"allows_hints":true,"allows_take_backs":true},"watchers":[],"removed_guests":[],"has_chat":false,"erasures":0,"paused":false}}');
INSERT INTO public.changes VALUES (1, 4, 1798208498.073, '{"at":1798208498.073,"elapsed":0.0,"room":{"settings":{"edition":"plus","rules":[],"pace":"normal","chat":true,"locked":false},"seats":{"red":{"name":"Red","digest":"751913522f51df17e746f2313d1edb87","host":true,"stand_in":false,"program":false,"wins":0,"hinted_in":[]},"yellow":{"name":"Þórdís","digest":"20caf403f6a157708422029449e8c3ef","host":false,"stand_in":false,"program":false,"wins":0,"hinted_in":[]}},"host_digest":"ac2d33ed83263f8d2a6de1544f86d7ec","salt":"00JLRa5SMf68LVvLLVMvhqsRcGu8F-Cc","watch_pass":"F4EP","start":"host","policy":{"runs_unattended":false,"voters":{"take_back":"opponents","give_up":"everyone","resign":"team","stand_in":"present","rematch":"present","ask_for_seat":"present"},"passes_unopposed":["stand_in"],"vote_seconds":30.0,"stand_in_after_seconds":60.0,"host_away_seconds":60.0,"allows_hints":true,"allows_take_backs":true},"watchers":[],"removed_guests":[],"has_chat":true,"erasures":0,"paused":false},"notes":[["chat","red","Red","Velkomin"]]}');
INSERT INTO public.changes VALUES (2, 1, 1798208498.141, '{"at":1798208498.141,"elapsed":0.0,"room":{"settings":{"edition":"duo","rules":[],"pace":"normal","deals":2,"chat":true,"locked":false},"seats":{},"host_digest":"fcdfb7ab0095b661d93d356237b1f1ba","salt":"beBf94AFvNnkWkSMxWpn_VG-xLAi4Q9b","watch_pass":"QCXX","start":"full","policy":{"runs_unattended":false,"voters":{"take_back":"opponents","give_up":"everyone","resign":"team","stand_in":"present","rematch":"present","ask_for_seat":"present"},"passes_unopposed":["stand_in"],"vote_seconds":30,"stand_in_after_seconds":60,"host_away_seconds":60,"allows_hints":true,"allows_take_backs":true},"watchers":[],"removed_guests":[],"has_chat":false,"erasures":0,"paused":false}}');
INSERT INTO public.changes VALUES (2, 2, 1798208498.285, '{"at":1798208498.285,"elapsed":0.0,"room":{"settings":{"edition":"duo","rules":[],"pace":"normal","deals":2,"chat":true,"locked":false},"seats":{"red":{"name":"Red","digest":"78529585ba09553059e8608eb9e6d87d","host":true,"stand_in":false,"program":false,"wins":0,"hinted_in":[]}},"host_digest":"fcdfb7ab0095b661d93d356237b1f1ba","salt":"beBf94AFvNnkWkSMxWpn_VG-xLAi4Q9b","watch_pass":"QCXX","start":"full","policy":{"runs_unattended":false,"voters":{"take_back":"opponents","give_up":"everyone","resign":"team","stand_in":"present","rematch":"present","ask_for_seat":"present"},"passes_unopposed":["stand_in"],"vote_seconds":30.0,"stand_in_after_seconds":60.0,"host_away_seconds":60.0,"allows_hints":true,"allows_take_backs":true},"watchers":[],"removed_guests":[],"has_chat":false,"erasures":0,"paused":false}}');
INSERT INTO public.changes VALUES (2, 3, 1798208499.001, '{"at":1798208499.001,"elapsed":0.0,"room":{"settings":{"edition":"duo","rules":[],"pace":"normal","deals":2,"chat":true,"locked":false},"seats":{"red":{"name":"Red","digest":"78529585ba09553059e8608eb9e6d87d","host":true,"stand_in":false,"program":false,"wins":0,"hinted_in":[]},"yellow":{"name":"Yellow","digest":"7a45e60f3416777ad02949f7e4fd4dc6","host":false,"stand_in":false,"program":false,"wins":0,"hinted_in":[]}},"host_digest":"fcdfb7ab0095b661d93d356237b1f1ba","salt":"beBf94AFvNnkWkSMxWpn_VG-xLAi4Q9b","watch_pass":"QCXX","start":"full","policy":{"runs_unattended":false,"voters":{"take_back":"opponents","give_up":"everyone","resign":"team","stand_in":"present","rematch":"present","ask_for_seat":"present"},"passes_unopposed":["stand_in"],"vote_seconds":30.0,"stand_in_after_seconds":60.0,"host_away_seconds":60.0,"allows_hints":true,"allows_take_backs":true},"watchers":[],"removed_guests":[],"has_chat":false,"erasures":0,"paused":false,"game":{"key":"38c2934152f0510de6d7c08b","number":1,"board":"-/-/-/-","secret":"3c28a116339fb1d610b6c7d13ec08f52b16ccc62fbbe900eb56efe6c55205d53","carried_on":false}},"events":[{"dealer":"yellow","hands":[["swap/9","start/1","start/8","start/6"],["2/-2","2/-2","10","7"]]}]}');
INSERT INTO public.changes VALUES (2, 4, 1798208499.247, '{"at":1798208499.247,"elapsed":0.0,"events":[{"seat":"red","move":"give start/1"}],"request":["red",3,"give start/1"]}');
INSERT INTO public.changes VALUES (2, 5, 1798208499.476, '{"at":1798208499.476,"elapsed":0.184,"reading":0.184,"events":[{"seat":"yellow","move":"give 2/-2"}],"request":["yellow",4,"give 2/-2"]}');
INSERT INTO public.changes VALUES (2, 6, 1798208499.663, '{"at":1798208499.663,"elapsed":0.371,"reading":0.371,"events":[{"seat":"red","move":"start/6 a0"}],"request":["red",5,"start/6 a0"]}');
INSERT INTO public.changes VALUES (2, 7, 1798208499.822, '{"at":1798208499.822,"elapsed":0.53,"reading":0.53,"events":[{"seat":"yellow","move":"start/1 b0"}],"request":["yellow",6,"start/1 b0"]}');
INSERT INTO public.changes VALUES (2, 8, 1798208499.968, '{"at":1798208499.968,"elapsed":0.676,"reading":0.676,"events":[{"seat":"red","move":"2/-2 a0-2"}],"request":["red",7,"2/-2 a0-2"]}');
INSERT INTO public.changes VALUES (2, 9, 1798208500.119, '{"at":1798208500.119,"elapsed":0.828,"reading":0.828,"events":[{"seat":"yellow","move":"2/-2 b0-2"}],"request":["yellow",8,"2/-2 b0-2"]}');
INSERT INTO public.changes VALUES (2, 10, 1798208500.317, '{"at":1798208500.317,"elapsed":1.025,"reading":1.025,"events":[{"seat":"red","move":"start/8 c0"}],"request":["red",9,"start/8 c0"]}');
INSERT INTO public.changes VALUES (2, 11, 1798208500.46, '{"at":1798208500.46,"elapsed":1.168,"reading":1.168,"events":[{"seat":"yellow","move":"7 a9+7"}],"request":["yellow",10,"7 a9+7"]}');
INSERT INTO public.changes VALUES (2, 12, 1798208500.6, '{"at":1798208500.6,"elapsed":1.308,"reading":1.308,"events":[{"seat":"red","move":"swap/9 c0+9"}],"request":["red",11,"swap/9 c0+9"]}');
INSERT INTO public.changes VALUES (2, 13, 1798208500.714, '{"at":1798208500.714,"elapsed":1.422,"reading":1.422,"events":[{"seat":"yellow","move":"10 a10+10"},{"dealer":"yellow","hands":[["swap/9","start/8","start/1","start/6"],["7","jump5","3","jump5"]]}],"request":["yellow",12,"10 a10+10"]}');
INSERT INTO public.changes VALUES (2, 14, 1798208500.863, '{"at":1798208500.863,"elapsed":1.571,"reading":1.571,"events":[{"seat":"red","move":"give start/6"}],"request":["red",13,"give start/6"]}');
INSERT INTO public.changes VALUES (2, 15, 1798208500.983, '{"at":1798208500.983,"elapsed":1.691,"reading":1.691,"events":[{"seat":"yellow","move":"give 7"}],"request":["yellow",14,"give 7"]}');
INSERT INTO public.changes VALUES (2, 16, 1798208501.115, '{"at":1798208501.115,"elapsed":1.824,"reading":1.824,"events":[{"seat":"red","move":"swap/9 a6&c9"}],"request":["red",15,"swap/9 a6&c9"]}');
INSERT INTO public.changes VALUES (2, 17, 1798208501.235, '{"at":1798208501.235,"elapsed":1.943,"reading":1.943,"events":[{"seat":"yellow","move":"start/6 d0"}],"request":["yellow",16,"start/6 d0"]}');
INSERT INTO public.changes VALUES (2, 18, 1798208501.359, '{"at":1798208501.359,"elapsed":2.067,"reading":2.067,"events":[{"seat":"red","move":"start/8 a0"}],"request":["red",17,"start/8 a0"]}');
INSERT INTO public.changes VALUES (2, 19, 1798208501.484, '{"at":1798208501.484,"elapsed":2.192,"reading":2.192,"events":[{"seat":"yellow","move":"jump5 d0+5"}],"request":["yellow",18,"jump5 d0+5"]}');
INSERT INTO public.changes VALUES (2, 20, 1798208501.603, '{"at":1798208501.603,"elapsed":2.312,"reading":2.312,"events":[{"seat":"red","move":"start/1 c0"}],"request":["red",19,"start/1 c0"]}');
INSERT INTO public.changes VALUES (2, 21, 1798208501.743, '{"at":1798208501.743,"elapsed":2.451,"reading":2.451,"events":[{"seat":"yellow","move":"jump5 c9+5"}],"request":["yellow",20,"jump5 c9+5"]}');
INSERT INTO public.changes VALUES (2, 22, 1798208501.871, '{"at":1798208501.871,"elapsed":2.579,"reading":2.579,"events":[{"seat":"red","move":"7 a6+7"}],"request":["red",21,"7 a6+7"]}');
INSERT INTO public.changes VALUES (2, 23, 1798208502.002, '{"at":1798208502.002,"elapsed":2.71,"reading":2.71,"room":{"settings":{"edition":"duo","rules":[],"pace":"normal","deals":2,"chat":true,"locked":false},"seats":{"red":{"name":"Red","digest":"78529585ba09553059e8608eb9e6d87d","host":true,"stand_in":false,"program":false,"wins":1,"hinted_in":[]},"yellow":{"name":"Yellow","digest":"7a45e60f3416777ad02949f7e4fd4dc6","host":false,"stand_in":false,"program":false,"wins":0,"hinted_in":[]}},"host_digest":"fcdfb7ab0095b661d93d356237b1f1ba","salt":"beBf94AFvNnkWkSMxWpn_VG-xLAi4Q9b","watch_pass":"QCXX","start":"full","policy":{"runs_unattended":false,"voters":{"take_back":"opponents","give_up":"everyone","resign":"team","stand_in":"present","rematch":"present","ask_for_seat":"present"},"passes_unopposed":["stand_in"],"vote_seconds":30.0,"stand_in_after_seconds":60.0,"host_away_seconds":60.0,"allows_hints":true,"allows_take_backs":true},"watchers":[],"removed_guests":[],"has_chat":false,"erasures":0,"paused":false,"game":{"key":"38c2934152f0510de6d7c08b","number":1,"board":"-/-/-/-","secret":"3c28a116339fb1d610b6c7d13ec08f52b16ccc62fbbe900eb56efe6c55205d53","carried_on":false}},"events":[{"seat":"yellow","move":"3 d4+3"}],"request":["yellow",22,"3 d4+3"]}');
INSERT INTO public.changes VALUES (3, 1, 1798208502.214, '{"at":1798208502.214,"elapsed":0.0,"room":{"settings":{"edition":"classic","rules":[],"pace":"normal","deals":9,"turn_seconds":600,"hints":true,"chat":true,"locked":false},"seats":{},"host_digest":"34719df899c29de30e1faaf2891f711e","salt":"Ciw6jAFeYIM2RI9lEaLGi95w46TItgdO","watch_pass":"6CH3","start":"full","policy":{"runs_unattended":false,"voters":{"take_back":"opponents","give_up":"everyone","resign":"team","stand_in":"present","rematch":"present","ask_for_seat":"present"},"passes_unopposed":["stand_in"],"vote_seconds":30,"stand_in_after_seconds":60,"host_away_seconds":60,"allows_hints":true,"allows_take_backs":true},"watchers":[],"removed_guests":[],"has_chat":false,"erasures":0,"paused":false}}');
INSERT INTO public.changes VALUES (3, 2, 1798208502.499, '{"at":1798208502.499,"elapsed":0.0,"room":{"settings":{"edition":"classic","rules":[],"pace":"normal","deals":9,"turn_seconds":600,"hints":true,"chat":true,"locked":false},"seats":{"red":{"name":"Red","digest":"a063c93cb85bc2e78a01aa46bfb52ed6","host":true,"stand_in":false,"program":false,"wins":0,"hinted_in":[]}},"host_digest":"34719df899c29de30e1faaf2891f711e","salt":"Ciw6jAFeYIM2RI9lEaLGi95w46TItgdO","watch_pass":"6CH3","start":"full","policy":{"runs_unattended":false,"voters":{"take_back":"opponents","give_up":"everyone","resign":"team","stand_in":"present","rematch":"present","ask_for_seat":"present"},"passes_unopposed":["stand_in"],"vote_seconds":30.0,"stand_in_after_seconds":60.0,"host_away_seconds":60.0,"allows_hints":true,"allows_take_backs":true},"watchers":[],"removed_guests":[],"has_chat":false,"erasures":0,"paused":false}}');
INSERT INTO public.changes VALUES (3, 3, 1798208502.607, '{"at":1798208502.607,"elapsed":0.0,"room":{"settings":{"edition":"classic","rules":[],"pace":"normal","deals":9,"turn_seconds":600,"hints":true,"chat":true,"locked":false},"seats":{"red":{"name":"Red","digest":"a063c93cb85bc2e78a01aa46bfb52ed6","host":true,"stand_in":false,"program":false,"wins":0,"hinted_in":[]},"yellow":{"name":"Yellow","digest":"76ebe81b255046d08d700a0cf203eee9","host":false,"stand_in":false,"program":false,"wins":0,"hinted_in":[]}},"host_digest":"34719df899c29de30e1faaf2891f711e","salt":"Ciw6jAFeYIM2RI9lEaLGi95w46TItgdO","watch_pass":"6CH3","start":"full","policy":{"runs_unattended":false,"voters":{"take_back":"opponents","give_up":"everyone","resign":"team","stand_in":"present","rematch":"present","ask_for_seat":"present"},"passes_unopposed":["stand_in"],"vote_seconds":30.0,"stand_in_after_seconds":60.0,"host_away_seconds":60.0,"allows_hints":true,"allows_take_backs":true},"watchers":[],"removed_guests":[],"has_chat":false,"erasures":0,"paused":false}}');
INSERT INTO public.changes VALUES (3, 4, 1798208502.694, '{"at":1798208502.694,"elapsed":0.0,"room":{"settings":{"edition":"classic","rules":[],"pace":"normal","deals":9,"turn_seconds":600,"hints":true,"chat":true,"locked":false},"seats":{"red":{"name":"Red","digest":"a063c93cb85bc2e78a01aa46bfb52ed6","host":true,"stand_in":false,"program":false,"wins":0,"hinted_in":[]},"yellow":{"name":"Yellow","digest":"76ebe81b255046d08d700a0cf203eee9","host":false,"stand_in":false,"program":false,"wins":0,"hinted_in":[]},"green":{"name":"Green","digest":"ef812cd3e941e6eb4994cc7484fffbda","host":false,"stand_in":false,"program":false,"wins":0,"hinted_in":[]}},"host_digest":"34719df899c29de30e1faaf2891f711e","salt":"Ciw6jAFeYIM2RI9lEaLGi95w46TItgdO","watch_pass":"6CH3","start":"full","policy":{"runs_unattended":false,"voters":{"take_back":"opponents","give_up":"everyone","resign":"team","stand_in":"present","rematch":"present","ask_for_seat":"present"},"passes_unopposed":["stand_in"],"vote_seconds":30.0,"stand_in_after_seconds":60.0,"host_away_seconds":60.0,"allows_hints":true,"allows_take_backs":true},"watchers":[],"removed_guests":[],"has_chat":false,"erasures":0,"paused":false}}');
INSERT INTO public.changes VALUES (3, 39, 1798208508.102, '{"at":1798208508.102,"elapsed":5.066,"reading":5.066,"events":[{"seat":"green","move":"3 y6+3"}],"request":["green",38,"3 y6+3"]}');
INSERT INTO public.changes VALUES (3, 40, 1798208508.277, '{"at":1798208508.277,"elapsed":5.241,"reading":5.241,"events":[{"seat":"blue","move":"5 b0+5"}],"request":["blue",39,"5 b0+5"]}');
INSERT INTO public.changes VALUES (3, 41, 1798208508.488, '{"at":1798208508.488,"elapsed":5.451,"reading":5.451,"events":[{"seat":"red","move":"7x1 g14+7"},{"dealer":"red","hands":[["7x1","12","3","12"],["5","-4","2","9"],["7x1","3","7x1","-4"],["9","1/14","start/13","-4"]]}],"request":["red",40,"7x1 g14+7"]}');
INSERT INTO public.changes VALUES (3, 5, 1798208502.804, '{"at":1798208502.804,"elapsed":0.0,"room":{"settings":{"edition":"classic","rules":[],"pace":"normal","deals":9,"turn_seconds":600,"hints":true,"chat":true,"locked":false},"seats":{"red":{"name":"Red","digest":"a063c93cb85bc2e78a01aa46bfb52ed6","host":true,"stand_in":false,"program":false,"wins":0,"hinted_in":[]},"yellow":{"name":"Yellow","digest":"76ebe81b255046d08d700a0cf203eee9","host":false,"stand_in":false,"program":false,"wins":0,"hinted_in":[]},"green":{"name":"Green","digest":"ef812cd3e941e6eb4994cc7484fffbda","host":false,"stand_in":false,"program":false,"wins":0,"hinted_in":[]},"blue":{"name":"Blue","digest":"9b2ff9400479b59e85cce9bdc7443cf6","host":false,"stand_in":false,"program":false,"wins":0,"hinted_in":[]}},"host_digest":"34719df899c29de30e1faaf2891f711e","salt":"Ciw6jAFeYIM2RI9lEaLGi95w46TItgdO","watch_pass":"6CH3","start":"full","policy":{"runs_unattended":false,"voters":{"take_back":"opponents","give_up":"everyone","resign":"team","stand_in":"present","rematch":"present","ask_for_seat":"present"},"passes_unopposed":["stand_in"],"vote_seconds":30.0,"stand_in_after_seconds":60.0,"host_away_seconds":60.0,"allows_hints":true,"allows_take_backs":true},"watchers":[],"removed_guests":[],"has_chat":false,"erasures":0,"paused":false,"game":{"key":"b406bc1dd39fc3bd64038d68","number":1,"board":"-/-/-/-","secret":"8dd7b13e01f20148a0f813c9a5f82eecdd410ba883c9932012bfc9e5d69ad499","carried_on":false}},"events":[{"dealer":"red","hands":[["start/13","start/8","6","2"],["start","-4","1/14","12"],["start/8","6","start","2"],["6","start/13","9","5"]]}]}');
INSERT INTO public.changes VALUES (3, 6, 1798208503.004, '{"at":1798208503.004,"elapsed":0.0,"events":[{"seat":"red","move":"give 6"}],"request":["red",5,"give 6"]}');
INSERT INTO public.changes VALUES (3, 7, 1798208503.153, '{"at":1798208503.153,"elapsed":0.117,"reading":0.117,"events":[{"seat":"yellow","move":"give start"}],"request":["yellow",6,"give start"]}');
INSERT INTO public.changes VALUES (3, 8, 1798208503.295, '{"at":1798208503.295,"elapsed":0.258,"reading":0.258,"events":[{"seat":"green","move":"give start/8"}],"request":["green",7,"give start/8"]}');
INSERT INTO public.changes VALUES (3, 9, 1798208503.427, '{"at":1798208503.427,"elapsed":0.391,"reading":0.391,"events":[{"seat":"blue","move":"give 6"}],"request":["blue",8,"give 6"]}');
INSERT INTO public.changes VALUES (3, 10, 1798208503.564, '{"at":1798208503.564,"elapsed":0.527,"reading":0.527,"events":[{"seat":"yellow","move":"put down"}],"request":["yellow",9,"put down"]}');
INSERT INTO public.changes VALUES (3, 11, 1798208503.707, '{"at":1798208503.707,"elapsed":0.671,"reading":0.671,"events":[{"seat":"green","move":"start g0"}],"request":["green",10,"start g0"]}');
INSERT INTO public.changes VALUES (3, 12, 1798208503.813, '{"at":1798208503.813,"elapsed":0.776,"reading":0.776,"events":[{"seat":"blue","move":"start/13 b0"}],"request":["blue",11,"start/13 b0"]}');
INSERT INTO public.changes VALUES (3, 13, 1798208503.95, '{"at":1798208503.95,"elapsed":0.914,"reading":0.914,"events":[{"seat":"red","move":"start/8 r0"}],"request":["red",12,"start/8 r0"]}');
INSERT INTO public.changes VALUES (3, 14, 1798208504.103, '{"at":1798208504.103,"elapsed":1.067,"reading":1.067,"events":[{"seat":"green","move":"6 g0+6"}],"request":["green",13,"6 g0+6"]}');
INSERT INTO public.changes VALUES (3, 15, 1798208504.244, '{"at":1798208504.244,"elapsed":1.208,"reading":1.208,"events":[{"seat":"blue","move":"start b0"}],"request":["blue",14,"start b0"]}');
INSERT INTO public.changes VALUES (3, 16, 1798208504.397, '{"at":1798208504.397,"elapsed":1.361,"reading":1.361,"events":[{"seat":"red","move":"start/13 r0+13"}],"request":["red",15,"start/13 r0+13"]}');
INSERT INTO public.changes VALUES (3, 17, 1798208504.536, '{"at":1798208504.536,"elapsed":1.499,"reading":1.499,"events":[{"seat":"green","move":"6 g6+6"}],"request":["green",16,"6 g6+6"]}');
INSERT INTO public.changes VALUES (3, 18, 1798208504.677, '{"at":1798208504.677,"elapsed":1.64,"reading":1.64,"events":[{"seat":"blue","move":"9 b0+9"}],"request":["blue",17,"9 b0+9"]}');
INSERT INTO public.changes VALUES (3, 19, 1798208504.811, '{"at":1798208504.811,"elapsed":1.775,"reading":1.775,"events":[{"seat":"red","move":"start/8 r0"}],"request":["red",18,"start/8 r0"]}');
INSERT INTO public.changes VALUES (3, 20, 1798208504.988, '{"at":1798208504.988,"elapsed":1.952,"reading":1.952,"events":[{"seat":"green","move":"2 g12+2"}],"request":["green",19,"2 g12+2"]}');
INSERT INTO public.changes VALUES (3, 21, 1798208505.155, '{"at":1798208505.155,"elapsed":2.119,"reading":2.119,"events":[{"seat":"blue","move":"5 b0+5"}],"request":["blue",20,"5 b0+5"]}');
INSERT INTO public.changes VALUES (3, 22, 1798208505.295, '{"at":1798208505.295,"elapsed":2.258,"reading":2.258,"events":[{"seat":"red","move":"2 r13+2"},{"dealer":"red","hands":[["10","7x1","start/8","1/14"],["start/8","12","start","9"],["swap","3","5","swap"],["10","5","1/14","swap"]]}],"request":["red",21,"2 r13+2"]}');
INSERT INTO public.changes VALUES (3, 23, 1798208505.457, '{"at":1798208505.457,"elapsed":2.42,"reading":2.42,"events":[{"seat":"red","move":"give start/8"}],"request":["red",22,"give start/8"]}');
INSERT INTO public.changes VALUES (3, 24, 1798208505.609, '{"at":1798208505.609,"elapsed":2.572,"reading":2.572,"events":[{"seat":"yellow","move":"give start/8"}],"request":["yellow",23,"give start/8"]}');
INSERT INTO public.changes VALUES (3, 25, 1798208505.768, '{"at":1798208505.768,"elapsed":2.732,"reading":2.732,"events":[{"seat":"green","move":"give swap"}],"request":["green",24,"give swap"]}');
INSERT INTO public.changes VALUES (3, 26, 1798208505.879, '{"at":1798208505.879,"elapsed":2.843,"reading":2.843,"events":[{"seat":"blue","move":"give 10"}],"request":["blue",25,"give 10"]}');
INSERT INTO public.changes VALUES (3, 27, 1798208506.083, '{"at":1798208506.083,"elapsed":3.046,"reading":3.046,"events":[{"seat":"yellow","move":"start y0"}],"request":["yellow",26,"start y0"]}');
INSERT INTO public.changes VALUES (3, 28, 1798208506.216, '{"at":1798208506.216,"elapsed":3.18,"reading":3.18,"events":[{"seat":"green","move":"swap y1&g14"}],"request":["green",27,"swap y1&g14"]}');
INSERT INTO public.changes VALUES (3, 29, 1798208506.387, '{"at":1798208506.387,"elapsed":3.351,"reading":3.351,"events":[{"seat":"blue","move":"swap g14&y1"}],"request":["blue",28,"swap g14&y1"]}');
INSERT INTO public.changes VALUES (3, 30, 1798208506.595, '{"at":1798208506.595,"elapsed":3.559,"reading":3.559,"events":[{"seat":"red","move":"swap y1&g14"}],"request":["red",29,"swap y1&g14"]}');
INSERT INTO public.changes VALUES (3, 31, 1798208506.73, '{"at":1798208506.73,"elapsed":3.694,"reading":3.694,"events":[{"seat":"yellow","move":"12 y0+12"}],"request":["yellow",30,"12 y0+12"]}');
INSERT INTO public.changes VALUES (3, 32, 1798208506.875, '{"at":1798208506.875,"elapsed":3.838,"reading":3.838,"events":[{"seat":"green","move":"start/8 g0"}],"request":["green",31,"start/8 g0"]}');
INSERT INTO public.changes VALUES (3, 33, 1798208507.039, '{"at":1798208507.039,"elapsed":4.002,"reading":4.002,"events":[{"seat":"blue","move":"start/8 b0"}],"request":["blue",32,"start/8 b0"]}');
INSERT INTO public.changes VALUES (3, 34, 1798208507.216, '{"at":1798208507.216,"elapsed":4.18,"reading":4.18,"events":[{"seat":"red","move":"1/14 r0+14"}],"request":["red",33,"1/14 r0+14"]}');
INSERT INTO public.changes VALUES (3, 35, 1798208507.355, '{"at":1798208507.355,"elapsed":4.319,"reading":4.319,"events":[{"seat":"yellow","move":"put down"}],"request":["yellow",34,"put down"]}');
INSERT INTO public.changes VALUES (3, 36, 1798208507.52, '{"at":1798208507.52,"elapsed":4.484,"reading":4.484,"events":[{"seat":"green","move":"5 y1+5"}],"request":["green",35,"5 y1+5"]}');
INSERT INTO public.changes VALUES (3, 37, 1798208507.702, '{"at":1798208507.702,"elapsed":4.665,"reading":4.665,"events":[{"seat":"blue","move":"1/14 b9+14"}],"request":["blue",36,"1/14 b9+14"]}');
INSERT INTO public.changes VALUES (3, 38, 1798208507.884, '{"at":1798208507.884,"elapsed":4.848,"reading":4.848,"events":[{"seat":"red","move":"10 r14+10"}],"request":["red",37,"10 r14+10"]}');
INSERT INTO public.changes VALUES (3, 42, 1798208508.749, '{"at":1798208508.749,"elapsed":5.713,"reading":5.713,"events":[{"seat":"red","move":"give 12"}],"request":["red",41,"give 12"]}');
INSERT INTO public.changes VALUES (3, 43, 1798208508.912, '{"at":1798208508.912,"elapsed":5.876,"reading":5.876,"events":[{"seat":"yellow","move":"give -4"}],"request":["yellow",42,"give -4"]}');
INSERT INTO public.changes VALUES (3, 44, 1798208509.108, '{"at":1798208509.108,"elapsed":6.072,"reading":6.072,"events":[{"seat":"green","move":"give 7x1"}],"request":["green",43,"give 7x1"]}');
INSERT INTO public.changes VALUES (3, 45, 1798208509.271, '{"at":1798208509.271,"elapsed":6.235,"reading":6.235,"events":[{"seat":"blue","move":"give start/13"}],"request":["blue",44,"give start/13"]}');
INSERT INTO public.changes VALUES (3, 46, 1798208509.457, '{"at":1798208509.457,"elapsed":6.421,"reading":6.421,"events":[{"seat":"yellow","move":"start/13 y0"}],"request":["yellow",45,"start/13 y0"]}');
INSERT INTO public.changes VALUES (3, 47, 1798208509.64, '{"at":1798208509.64,"elapsed":6.603,"reading":6.603,"events":[{"seat":"green","move":"-4 g0-4"}],"request":["green",46,"-4 g0-4"]}');
INSERT INTO public.changes VALUES (3, 48, 1798208509.867, '{"at":1798208509.867,"elapsed":6.83,"reading":6.83,"events":[{"seat":"blue","move":"1/14 b5+14"}],"request":["blue",47,"1/14 b5+14"]}');
INSERT INTO public.changes VALUES (3, 49, 1798208510.064, '{"at":1798208510.064,"elapsed":7.027,"reading":7.027,"events":[{"seat":"red","move":"12 b7+12"}],"request":["red",48,"12 b7+12"]}');
INSERT INTO public.changes VALUES (3, 50, 1798208510.267, '{"at":1798208510.267,"elapsed":7.23,"reading":7.23,"events":[{"seat":"yellow","move":"9 y0+9"}],"request":["yellow",49,"9 y0+9"]}');
INSERT INTO public.changes VALUES (3, 51, 1798208510.477, '{"at":1798208510.477,"elapsed":7.441,"reading":7.441,"events":[{"seat":"green","move":"7x1 y11+7"}],"request":["green",50,"7x1 y11+7"]}');
INSERT INTO public.changes VALUES (3, 52, 1798208510.653, '{"at":1798208510.653,"elapsed":7.617,"reading":7.617,"events":[{"seat":"blue","move":"9 r5+9"}],"request":["blue",51,"9 r5+9"]}');
INSERT INTO public.changes VALUES (3, 53, 1798208510.893, '{"at":1798208510.893,"elapsed":7.856,"reading":7.856,"events":[{"seat":"red","move":"7x1 y10+7"}],"request":["red",52,"7x1 y10+7"]}');
INSERT INTO public.changes VALUES (3, 54, 1798208511.09, '{"at":1798208511.09,"elapsed":8.053,"reading":8.053,"events":[{"seat":"yellow","move":"5 y12+5"}],"request":["yellow",53,"5 y12+5"]}');
INSERT INTO public.changes VALUES (3, 55, 1798208511.254, '{"at":1798208511.254,"elapsed":8.217,"reading":8.217,"events":[{"seat":"green","move":"put down"}],"request":["green",54,"put down"]}');
INSERT INTO public.changes VALUES (3, 56, 1798208511.427, '{"at":1798208511.427,"elapsed":8.391,"reading":8.391,"events":[{"seat":"blue","move":"-4 r9-4"}],"request":["blue",55,"-4 r9-4"]}');
INSERT INTO public.changes VALUES (3, 57, 1798208511.572, '{"at":1798208511.572,"elapsed":8.536,"reading":8.536,"events":[{"seat":"red","move":"3 h3+3"}],"request":["red",56,"3 h3+3"]}');
INSERT INTO public.changes VALUES (3, 58, 1798208511.711, '{"at":1798208511.711,"elapsed":8.674,"reading":8.674,"events":[{"seat":"yellow","move":"2 y9+2"}],"request":["yellow",57,"2 y9+2"]}');
INSERT INTO public.changes VALUES (3, 59, 1798208511.853, '{"at":1798208511.853,"elapsed":8.817,"reading":8.817,"events":[{"seat":"blue","move":"-4 b5-4"}],"request":["blue",58,"-4 b5-4"]}');
INSERT INTO public.changes VALUES (3, 60, 1798208512.003, '{"at":1798208512.003,"elapsed":8.966,"reading":8.966,"events":[{"seat":"red","move":"7x1 h2+7"},{"dealer":"yellow","hands":[["start/13","6","-4","12"],["-4","1/14","-4","swap"],["5","swap","start/8","12"],["7x1","1/14","9","2"]]}],"request":["red",59,"7x1 h2+7"]}');
INSERT INTO public.changes VALUES (3, 61, 1798208512.142, '{"at":1798208512.142,"elapsed":9.106,"reading":9.106,"events":[{"seat":"red","move":"give start/13"}],"request":["red",60,"give start/13"]}');
INSERT INTO public.changes VALUES (3, 62, 1798208512.249, '{"at":1798208512.249,"elapsed":9.212,"reading":9.212,"events":[{"seat":"yellow","move":"give 1/14"}],"request":["yellow",61,"give 1/14"]}');
INSERT INTO public.changes VALUES (3, 63, 1798208512.359, '{"at":1798208512.359,"elapsed":9.323,"reading":9.323,"events":[{"seat":"green","move":"give swap"}],"request":["green",62,"give swap"]}');
INSERT INTO public.changes VALUES (3, 64, 1798208512.478, '{"at":1798208512.478,"elapsed":9.442,"reading":9.442,"events":[{"seat":"blue","move":"give 2"}],"request":["blue",63,"give 2"]}');
INSERT INTO public.changes VALUES (3, 65, 1798208512.637, '{"at":1798208512.637,"elapsed":9.601,"reading":9.601,"events":[{"seat":"green","move":"start/13 g0"}],"request":["green",64,"start/13 g0"]}');
INSERT INTO public.changes VALUES (3, 66, 1798208512.765, '{"at":1798208512.765,"elapsed":9.728,"reading":9.728,"events":[{"seat":"blue","move":"1/14 r14+14"}],"request":["blue",65,"1/14 r14+14"]}');
INSERT INTO public.changes VALUES (3, 67, 1798208512.911, '{"at":1798208512.911,"elapsed":9.874,"reading":9.874,"events":[{"seat":"red","move":"6 b13+6"}],"request":["red",66,"6 b13+6"]}');
INSERT INTO public.clock VALUES (1798208512.6568913);
INSERT INTO public.devices VALUES (1, 1, '54639b9b2a2e8435f5ca6664a3f05a2f', 'python-httpx/0.29.0', 1798208496.7113912, 1798208497.8184206);
INSERT INTO public.devices VALUES (2, 2, 'a8518a745ec0fe066786c00d781a3287', 'python-httpx/0.29.0', 1798208498.1809368, 1798208498.324136);
INSERT INTO public.devices VALUES (3, 3, 'bcb70debe9f49ac193cf1fc7983c223e', 'python-httpx/0.29.0', 1798208499.0419898, NULL);
INSERT INTO public.devices VALUES (4, 4, 'af081aa4169a34b5b7cab9682899b6d7', 'python-httpx/0.29.0', 1798208502.3001008, 1798208502.5301907);
INSERT INTO public.games VALUES ('38c2934152f0510de6d7c08b', 2, 3, 23, 1798208502.002, NULL);
INSERT INTO public.games VALUES ('b406bc1dd39fc3bd64038d68', 3, 5, NULL, NULL, '{"form":["2","version","at","elapsed","reading","game_since","turn_since","deal_since","gave_at","turns_by","just_taken_back","waited_since","deal_began","board","hands","known","phase","dealer","turn","shuffles","deal","stock","played","time_up","deals_left","winners","ending","resigned","earlier"],"table":{"version":64,"at":1798208512.478,"elapsed":9.442,"reading":9.442,"game_since":5,"turn_since":60,"deal_since":60,"gave_at":{"red":61,"yellow":62,"green":63,"blue":64},"turns_by":[],"just_taken_back":false,"waited_since":{"green":9.442},"deal_began":8.966},"room":{"settings":{"edition":"classic","rules":[],"pace":"normal","deals":9,"turn_seconds":600,"hints":true,"chat":true,"locked":false},"seats":{"red":{"name":"Red","digest":"a063c93cb85bc2e78a01aa46bfb52ed6","host":true,"stand_in":false,"program":false,"wins":0,"hinted_in":[]},"yellow":{"name":"Yellow","digest":"76ebe81b255046d08d700a0cf203eee9","host":false,"stand_in":false,"program":false,"wins":0,"hinted_in":[]},"green":{"name":"Green","digest":"ef812cd3e941e6eb4994cc7484fffbda","host":false,"stand_in":false,"program":false,"wins":0,"hinted_in":[]},"blue":{"name":"Blue","digest":"9b2ff9400479b59e85cce9bdc7443cf6","host":false,"stand_in":false,"program":false,"wins":0,"hinted_in":[]}},"host_digest":"34719df899c29de30e1faaf2891f711e","salt":"Ciw6jAFeYIM2RI9lEaLGi95w46TItgdO","watch_pass":"6CH3","start":"full","policy":{"runs_unattended":false,"voters":{"take_back":"opponents","give_up":"everyone","resign":"team","stand_in":"present","rematch":"present","ask_for_seat":"present"},"passes_unopposed":["stand_in"],"vote_seconds":30.0,"stand_in_after_seconds":60.0,"host_away_seconds":60.0,"allows_hints":true,"allows_take_backs":true},"watchers":[],"removed_guests":[],"has_chat":false,"erasures":0,"paused":false,"game":{"key":"b406bc1dd39fc3bd64038d68","number":1,"board":"-/-/-/-","secret":"8dd7b13e01f20148a0f813c9a5f82eecdd410ba883c9932012bfc9e5d69ad499","carried_on":false}},"board":"b13/y11,g3/h4/b1,r5,r14","hands":[["6","-4","12","swap"],["-4","-4","swap","2"],["5","start/8","12","start/13"],["7x1","1/14","9","1/14"]],"gifts":[["start/13","swap"],["1/14","2"],["swap","start/13"],["2","1/14"]],"stock":["start","start","start","start","start/8","start/8","start/8","start/13","start/13","start/13","1/14","1/14","2","2","2","3","3","3","3","-4","5","5","5","6","6","6","7x1","7x1","7x1","9","9","9","10","10","10","10","12","12","swap","swap"],"numbers":{"dealer":1,"turn":2,"shuffles":2,"deal":1,"time_up":false,"deals_left":6}}');
INSERT INTO public.player_tokens VALUES (1, 'ac2d33ed83263f8d2a6de1544f86d7ec', 1, NULL, 1, NULL, false);
INSERT INTO public.player_tokens VALUES (1, '751913522f51df17e746f2313d1edb87', 1, '751913522f51df17e746f2313d1edb87', 1, NULL, false);
INSERT INTO public.player_tokens VALUES (1, '20caf403f6a157708422029449e8c3ef', 1, '20caf403f6a157708422029449e8c3ef', 1, NULL, false);
INSERT INTO public.player_tokens VALUES (2, 'fcdfb7ab0095b661d93d356237b1f1ba', 2, NULL, 2, NULL, false);
INSERT INTO public.player_tokens VALUES (2, '78529585ba09553059e8608eb9e6d87d', 2, '78529585ba09553059e8608eb9e6d87d', 2, NULL, false);
INSERT INTO public.player_tokens VALUES (3, '7a45e60f3416777ad02949f7e4fd4dc6', 2, '7a45e60f3416777ad02949f7e4fd4dc6', 3, NULL, false);
INSERT INTO public.player_tokens VALUES (4, '34719df899c29de30e1faaf2891f711e', 3, NULL, 4, NULL, false);
INSERT INTO public.player_tokens VALUES (4, 'a063c93cb85bc2e78a01aa46bfb52ed6', 3, 'a063c93cb85bc2e78a01aa46bfb52ed6', 4, NULL, false);
INSERT INTO public.player_tokens VALUES (4, '76ebe81b255046d08d700a0cf203eee9', 3, '76ebe81b255046d08d700a0cf203eee9', 4, NULL, false);
INSERT INTO public.player_tokens VALUES (4, 'ef812cd3e941e6eb4994cc7484fffbda', 3, 'ef812cd3e941e6eb4994cc7484fffbda', 4, NULL, false);
INSERT INTO public.player_tokens VALUES (4, '9b2ff9400479b59e85cce9bdc7443cf6', 3, '9b2ff9400479b59e85cce9bdc7443cf6', 4, NULL, false);
INSERT INTO public.players VALUES (1, 'Þórdís');
INSERT INTO public.players VALUES (2, 'Red');
INSERT INTO public.players VALUES (3, 'Yellow');
INSERT INTO public.players VALUES (4, 'Blue');
INSERT INTO public.result_players VALUES ('38c2934152f0510de6d7c08b', 0, 'red', '78529585ba09553059e8608eb9e6d87d', 'Red', NULL, 1, 16, 8, 0, false, true, true);
INSERT INTO public.result_players VALUES ('38c2934152f0510de6d7c08b', 1, 'yellow', '7a45e60f3416777ad02949f7e4fd4dc6', 'Yellow', NULL, 1, 16, 8, 0, false, true, false);
INSERT INTO public.results VALUES ('38c2934152f0510de6d7c08b', 2, 'duo', 'deals', '["red"]', '[188, 230]', 16, 2, NULL, false, 1798208499.001, 1798208502.002);
INSERT INTO public.seats VALUES (1, 'red', '751913522f51df17e746f2313d1edb87', 'Red');
INSERT INTO public.seats VALUES (1, 'yellow', '20caf403f6a157708422029449e8c3ef', 'Þórdís');
INSERT INTO public.seats VALUES (2, 'red', '78529585ba09553059e8608eb9e6d87d', 'Red');
INSERT INTO public.seats VALUES (2, 'yellow', '7a45e60f3416777ad02949f7e4fd4dc6', 'Yellow');
INSERT INTO public.seats VALUES (3, 'red', 'a063c93cb85bc2e78a01aa46bfb52ed6', 'Red');
INSERT INTO public.seats VALUES (3, 'yellow', '76ebe81b255046d08d700a0cf203eee9', 'Yellow');
INSERT INTO public.seats VALUES (3, 'green', 'ef812cd3e941e6eb4994cc7484fffbda', 'Green');
INSERT INTO public.seats VALUES (3, 'blue', '9b2ff9400479b59e85cce9bdc7443cf6', 'Blue');
INSERT INTO public.tables VALUES (1, 'TXJHC3DHD', '9MPY4RCKX', 1798208496.548, false, 1798208496.548, 4, 1798208498.073, 'plus', 'lobby', '', NULL, 0);
INSERT INTO public.tables VALUES (2, 'RUXVUMGUK', '6E4WPGNXN', 1798208498.141, false, 1798208498.141, 23, 1798208502.002, 'duo', 'over', '', NULL, 14.083619356155396);
INSERT INTO public.tables VALUES (3, 'UVWMDGCE7', 'CVEFM4NRV', 1798208502.214, false, 1798208502.214, 67, 1798208512.911, 'classic', 'playing', '76ebe81b255046d08d700a0cf203eee9', 1798209112.1918528, 10.339038610458374);
SELECT pg_catalog.setval('public.announcements_id_seq', 1, false);
SELECT pg_catalog.setval('public.devices_id_seq', 4, true);
SELECT pg_catalog.setval('public.events_id_seq', 1, false);
SELECT pg_catalog.setval('public.players_id_seq', 4, true);
SELECT pg_catalog.setval('public.tables_id_seq', 3, true);
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.announcements
    ADD CONSTRAINT announcements_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.browser_games
    ADD CONSTRAINT browser_games_pkey PRIMARY KEY (player_id, key);
ALTER TABLE ONLY public.changes
    ADD CONSTRAINT changes_pkey PRIMARY KEY (table_id, version);
ALTER TABLE ONLY public.devices
    ADD CONSTRAINT devices_digest_key UNIQUE (digest);
ALTER TABLE ONLY public.devices
    ADD CONSTRAINT devices_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_pkey PRIMARY KEY (key);
ALTER TABLE ONLY public.player_links
    ADD CONSTRAINT player_links_pkey PRIMARY KEY (digest);
ALTER TABLE ONLY public.player_scores
    ADD CONSTRAINT player_scores_pkey PRIMARY KEY (player_id, key);
ALTER TABLE ONLY public.player_tokens
    ADD CONSTRAINT player_tokens_pkey PRIMARY KEY (player_id, digest);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.presence
    ADD CONSTRAINT presence_pkey PRIMARY KEY (table_id, process);
ALTER TABLE ONLY public.result_players
    ADD CONSTRAINT result_players_pkey PRIMARY KEY (key, number);
ALTER TABLE ONLY public.results
    ADD CONSTRAINT results_pkey PRIMARY KEY (key);
ALTER TABLE ONLY public.seats
    ADD CONSTRAINT seats_pkey PRIMARY KEY (table_id, seat);
ALTER TABLE ONLY public.servers
    ADD CONSTRAINT servers_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.tables
    ADD CONSTRAINT tables_code_key UNIQUE (code);
ALTER TABLE ONLY public.tables
    ADD CONSTRAINT tables_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.tables
    ADD CONSTRAINT tables_watch_id_key UNIQUE (watch_id);
CREATE INDEX ix_devices_player_id ON public.devices USING btree (player_id);
CREATE INDEX ix_devices_seen_at ON public.devices USING btree (seen_at);
CREATE INDEX ix_games_ended_at ON public.games USING btree (ended_at);
CREATE INDEX ix_games_table_id ON public.games USING btree (table_id);
CREATE INDEX ix_player_links_player_id ON public.player_links USING btree (player_id);
CREATE INDEX ix_player_tokens_device_id ON public.player_tokens USING btree (device_id);
CREATE INDEX ix_player_tokens_pending ON public.player_tokens USING btree (pending);
CREATE INDEX ix_player_tokens_table_id ON public.player_tokens USING btree (table_id);
CREATE INDEX ix_result_players_holder ON public.result_players USING btree (holder);
CREATE INDEX ix_results_table_id ON public.results USING btree (table_id);
CREATE INDEX ix_seats_holder ON public.seats USING btree (holder);
CREATE INDEX ix_tables_due_at ON public.tables USING btree (due_at);
CREATE INDEX ix_tables_expiry ON public.tables USING btree (expired, kept_at);
ALTER TABLE ONLY public.browser_games
    ADD CONSTRAINT browser_games_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.devices
    ADD CONSTRAINT devices_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_table_id_fkey FOREIGN KEY (table_id) REFERENCES public.tables(id);
ALTER TABLE ONLY public.player_links
    ADD CONSTRAINT player_links_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.player_scores
    ADD CONSTRAINT player_scores_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.player_tokens
    ADD CONSTRAINT player_tokens_device_id_fkey FOREIGN KEY (device_id) REFERENCES public.devices(id) ON DELETE SET NULL;
ALTER TABLE ONLY public.player_tokens
    ADD CONSTRAINT player_tokens_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.result_players
    ADD CONSTRAINT result_players_key_fkey FOREIGN KEY (key) REFERENCES public.results(key) ON DELETE CASCADE;
ALTER TABLE ONLY public.results
    ADD CONSTRAINT results_key_fkey FOREIGN KEY (key) REFERENCES public.games(key) ON DELETE CASCADE;
