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
    time_offset double precision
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
INSERT INTO public.changes VALUES (1, 1, 1798210164.878, '{"at":1798210164.878,"elapsed":0.0,"room":{"settings":{"edition":"plus","rules":[],"pace":"normal","chat":true,"locked":false},"seats":{},"host_digest":"07c21a750765f1f2135a54da11430156","salt":"aC5uspGXezP-2STIo_Xx_cPJoblil3Tn","watch_pass":"73QT","start":"host","policy":{"runs_unattended":false,"voters":{"take_back":"opponents","give_up":"everyone","resign":"team","stand_in":"present","rematch":"present","ask_for_seat":"present"},"passes_unopposed":["stand_in"],"vote_seconds":30,"stand_in_after_seconds":60,"host_away_seconds":60,"allows_hints":true,"allows_take_backs":true},"watchers":[],"removed_guests":[],"has_chat":false,"erasures":0,"paused":false}}');
INSERT INTO public.changes VALUES (1, 2, 1798210165.746, '{"at":1798210165.746,"elapsed":0.0,"room":{"settings":{"edition":"plus","rules":[],"pace":"normal","chat":true,"locked":false},"seats":{"red":{"name":"Red","digest":"2c086dee2adb9f043af2b067a679c3f1","host":true,"stand_in":false,"program":false,"wins":0,"hinted_in":[]}},"host_digest":"07c21a750765f1f2135a54da11430156","salt":"aC5uspGXezP-2STIo_Xx_cPJoblil3Tn","watch_pass":"73QT","start":"host","policy":{"runs_unattended":false,"voters":{"take_back":"opponents","give_up":"everyone","resign":"team","stand_in":"present","rematch":"present","ask_for_seat":"present"},"passes_unopposed":["stand_in"],"vote_seconds":30.0,"stand_in_after_seconds":60.0,"host_away_seconds":60.0,"allows_hints":true,"allows_take_backs":true},"watchers":[],"removed_guests":[],"has_chat":false,"erasures":0,"paused":false}}');
INSERT INTO public.changes VALUES (1, 3, 1798210165.885, '{"at":1798210165.885,"elapsed":0.0,"room":{"settings":{"edition":"plus","rules":[],"pace":"normal","chat":true,"locked":false},"seats":{"red":{"name":"Red","digest":"2c086dee2adb9f043af2b067a679c3f1","host":true,"stand_in":false,"program":false,"wins":0,"hinted_in":[]},"yellow":{"name":"Þórdís","digest":"8b93991013a2563561b02bdb1df503b4","host":false,"stand_in":false,"program":false,"wins":0,"hinted_in":[]}},"host_digest":"07c21a750765f1f2135a54da11430156","salt":"aC5uspGXezP-2STIo_Xx_cPJoblil3Tn","watch_pass":"73QT","start":"host","policy":{"runs_unattended":false,"voters":{"take_back":"opponents","give_up":"everyone","resign":"team","stand_in":"present","rematch":"present","ask_for_seat":"present"},"passes_unopposed":["stand_in"],"vote_seconds":30.0,"stand_in_after_seconds":60.0,"host_away_seconds":60.0,"allows_hints":true,"allows_take_backs":true},"watchers":[],"removed_guests":[],"has_chat":false,"erasures":0,"paused":false}}');
INSERT INTO public.changes VALUES (1, 4, 1798210166.044, '{"at":1798210166.044,"elapsed":0.0,"room":{"settings":{"edition":"plus","rules":[],"pace":"normal","chat":true,"locked":false},"seats":{"red":{"name":"Red","digest":"2c086dee2adb9f043af2b067a679c3f1","host":true,"stand_in":false,"program":false,"wins":0,"hinted_in":[]},"yellow":{"name":"Þórdís","digest":"8b93991013a2563561b02bdb1df503b4","host":false,"stand_in":false,"program":false,"wins":0,"hinted_in":[]}},"host_digest":"07c21a750765f1f2135a54da11430156","salt":"aC5uspGXezP-2STIo_Xx_cPJoblil3Tn","watch_pass":"73QT","start":"host","policy":{"runs_unattended":false,"voters":{"take_back":"opponents","give_up":"everyone","resign":"team","stand_in":"present","rematch":"present","ask_for_seat":"present"},"passes_unopposed":["stand_in"],"vote_seconds":30.0,"stand_in_after_seconds":60.0,"host_away_seconds":60.0,"allows_hints":true,"allows_take_backs":true},"watchers":[],"removed_guests":[],"has_chat":true,"erasures":0,"paused":false},"notes":[["chat","red","Red","Velkomin"]]}');
INSERT INTO public.changes VALUES (2, 1, 1798210166.085, '{"at":1798210166.085,"elapsed":0.0,"room":{"settings":{"edition":"duo","rules":[],"pace":"normal","deals":2,"chat":true,"locked":false},"seats":{},"host_digest":"e227f474c373c61a8e66145dd9cc06d5","salt":"rTcrBGQWYCGtkxNzwKbMRJPiEL7K2z8z","watch_pass":"RYC4","start":"full","policy":{"runs_unattended":false,"voters":{"take_back":"opponents","give_up":"everyone","resign":"team","stand_in":"present","rematch":"present","ask_for_seat":"present"},"passes_unopposed":["stand_in"],"vote_seconds":30,"stand_in_after_seconds":60,"host_away_seconds":60,"allows_hints":true,"allows_take_backs":true},"watchers":[],"removed_guests":[],"has_chat":false,"erasures":0,"paused":false}}');
INSERT INTO public.changes VALUES (2, 2, 1798210166.198, '{"at":1798210166.198,"elapsed":0.0,"room":{"settings":{"edition":"duo","rules":[],"pace":"normal","deals":2,"chat":true,"locked":false},"seats":{"red":{"name":"Red","digest":"dae70440b2c09e3e8c43b544dcac19dd","host":true,"stand_in":false,"program":false,"wins":0,"hinted_in":[]}},"host_digest":"e227f474c373c61a8e66145dd9cc06d5","salt":"rTcrBGQWYCGtkxNzwKbMRJPiEL7K2z8z","watch_pass":"RYC4","start":"full","policy":{"runs_unattended":false,"voters":{"take_back":"opponents","give_up":"everyone","resign":"team","stand_in":"present","rematch":"present","ask_for_seat":"present"},"passes_unopposed":["stand_in"],"vote_seconds":30.0,"stand_in_after_seconds":60.0,"host_away_seconds":60.0,"allows_hints":true,"allows_take_backs":true},"watchers":[],"removed_guests":[],"has_chat":false,"erasures":0,"paused":false}}');
INSERT INTO public.changes VALUES (2, 3, 1798210166.631, '{"at":1798210166.631,"elapsed":0.0,"room":{"settings":{"edition":"duo","rules":[],"pace":"normal","deals":2,"chat":true,"locked":false},"seats":{"red":{"name":"Red","digest":"dae70440b2c09e3e8c43b544dcac19dd","host":true,"stand_in":false,"program":false,"wins":0,"hinted_in":[]},"yellow":{"name":"Yellow","digest":"bd6a423cf7cdb02b3a5321ebf2b638d1","host":false,"stand_in":false,"program":false,"wins":0,"hinted_in":[]}},"host_digest":"e227f474c373c61a8e66145dd9cc06d5","salt":"rTcrBGQWYCGtkxNzwKbMRJPiEL7K2z8z","watch_pass":"RYC4","start":"full","policy":{"runs_unattended":false,"voters":{"take_back":"opponents","give_up":"everyone","resign":"team","stand_in":"present","rematch":"present","ask_for_seat":"present"},"passes_unopposed":["stand_in"],"vote_seconds":30.0,"stand_in_after_seconds":60.0,"host_away_seconds":60.0,"allows_hints":true,"allows_take_backs":true},"watchers":[],"removed_guests":[],"has_chat":false,"erasures":0,"paused":false,"game":{"key":"53ab35d83cd7233da964ac6f","number":1,"board":"-/-/-/-","secret":"1629f46903198fe58a8db797290d17ad94116abbc0e60d47f049fb63e1222503","carried_on":false}},"events":[{"dealer":"yellow","hands":[["7","start/1","2/-2","start/6"],["start/1","start/1","start/8","3"]]}]}');
INSERT INTO public.changes VALUES (2, 4, 1798210166.808, '{"at":1798210166.808,"elapsed":0.0,"events":[{"seat":"red","move":"give start/1"}],"request":["red",3,"give start/1"]}');
INSERT INTO public.changes VALUES (2, 5, 1798210166.929, '{"at":1798210166.929,"elapsed":0.098,"reading":0.098,"events":[{"seat":"yellow","move":"give start/1"}],"request":["yellow",4,"give start/1"]}');
INSERT INTO public.changes VALUES (2, 6, 1798210167.067, '{"at":1798210167.067,"elapsed":0.236,"reading":0.236,"events":[{"seat":"red","move":"start/1 a0"}],"request":["red",5,"start/1 a0"]}');
INSERT INTO public.changes VALUES (2, 7, 1798210167.175, '{"at":1798210167.175,"elapsed":0.345,"reading":0.345,"events":[{"seat":"yellow","move":"start/1 b0"}],"request":["yellow",6,"start/1 b0"]}');
INSERT INTO public.changes VALUES (2, 8, 1798210167.26, '{"at":1798210167.26,"elapsed":0.429,"reading":0.429,"events":[{"seat":"red","move":"2/-2 a0-2"}],"request":["red",7,"2/-2 a0-2"]}');
INSERT INTO public.changes VALUES (2, 9, 1798210167.363, '{"at":1798210167.363,"elapsed":0.533,"reading":0.533,"events":[{"seat":"yellow","move":"start/1 d0"}],"request":["yellow",8,"start/1 d0"]}');
INSERT INTO public.changes VALUES (2, 10, 1798210167.452, '{"at":1798210167.452,"elapsed":0.621,"reading":0.621,"events":[{"seat":"red","move":"start/6 d9+6"}],"request":["red",9,"start/6 d9+6"]}');
INSERT INTO public.changes VALUES (2, 11, 1798210167.532, '{"at":1798210167.532,"elapsed":0.701,"reading":0.701,"events":[{"seat":"yellow","move":"start/8 d0"}],"request":["yellow",10,"start/8 d0"]}');
INSERT INTO public.changes VALUES (2, 12, 1798210167.63, '{"at":1798210167.63,"elapsed":0.799,"reading":0.799,"events":[{"seat":"red","move":"7 ah1+7"}],"request":["red",11,"7 ah1+7"]}');
INSERT INTO public.changes VALUES (2, 13, 1798210167.721, '{"at":1798210167.721,"elapsed":0.89,"reading":0.89,"events":[{"seat":"yellow","move":"3 b0+3"},{"dealer":"yellow","hands":[["swap/9","10","10","start/6"],["3","4x1","jump5","7"]]}],"request":["yellow",12,"3 b0+3"]}');
INSERT INTO public.changes VALUES (2, 14, 1798210167.875, '{"at":1798210167.875,"elapsed":1.045,"reading":1.045,"events":[{"seat":"red","move":"give start/6"}],"request":["red",13,"give start/6"]}');
INSERT INTO public.changes VALUES (2, 15, 1798210167.995, '{"at":1798210167.995,"elapsed":1.164,"reading":1.164,"events":[{"seat":"yellow","move":"give 3"}],"request":["yellow",14,"give 3"]}');
INSERT INTO public.changes VALUES (2, 16, 1798210168.12, '{"at":1798210168.12,"elapsed":1.289,"reading":1.289,"events":[{"seat":"red","move":"3 d8+3"}],"request":["red",15,"3 d8+3"]}');
INSERT INTO public.changes VALUES (2, 17, 1798210168.263, '{"at":1798210168.263,"elapsed":1.432,"reading":1.432,"events":[{"seat":"yellow","move":"start/6 d0"}],"request":["yellow",16,"start/6 d0"]}');
INSERT INTO public.changes VALUES (2, 18, 1798210168.427, '{"at":1798210168.427,"elapsed":1.597,"reading":1.597,"events":[{"seat":"red","move":"swap/9 ah1+9"}],"request":["red",17,"swap/9 ah1+9"]}');
INSERT INTO public.changes VALUES (2, 19, 1798210168.564, '{"at":1798210168.564,"elapsed":1.733,"reading":1.733,"events":[{"seat":"yellow","move":"7 d0+7"}],"request":["yellow",18,"7 d0+7"]}');
INSERT INTO public.changes VALUES (2, 20, 1798210168.703, '{"at":1798210168.703,"elapsed":1.872,"reading":1.872,"events":[{"seat":"red","move":"10 d6+10"}],"request":["red",19,"10 d6+10"]}');
INSERT INTO public.changes VALUES (2, 21, 1798210168.827, '{"at":1798210168.827,"elapsed":1.996,"reading":1.996,"events":[{"seat":"yellow","move":"4x1 d0+1 d7+3"}],"request":["yellow",20,"4x1 d0+1 d7+3"]}');
INSERT INTO public.changes VALUES (2, 22, 1798210168.966, '{"at":1798210168.966,"elapsed":2.136,"reading":2.136,"events":[{"seat":"red","move":"put down"}],"request":["red",21,"put down"]}');
INSERT INTO public.changes VALUES (2, 23, 1798210169.089, '{"at":1798210169.089,"elapsed":2.258,"reading":2.258,"room":{"settings":{"edition":"duo","rules":[],"pace":"normal","deals":2,"chat":true,"locked":false},"seats":{"red":{"name":"Red","digest":"dae70440b2c09e3e8c43b544dcac19dd","host":true,"stand_in":false,"program":false,"wins":0,"hinted_in":[]},"yellow":{"name":"Yellow","digest":"bd6a423cf7cdb02b3a5321ebf2b638d1","host":false,"stand_in":false,"program":false,"wins":1,"hinted_in":[]}},"host_digest":"e227f474c373c61a8e66145dd9cc06d5","salt":"rTcrBGQWYCGtkxNzwKbMRJPiEL7K2z8z","watch_pass":"RYC4","start":"full","policy":{"runs_unattended":false,"voters":{"take_back":"opponents","give_up":"everyone","resign":"team","stand_in":"present","rematch":"present","ask_for_seat":"present"},"passes_unopposed":["stand_in"],"vote_seconds":30.0,"stand_in_after_seconds":60.0,"host_away_seconds":60.0,"allows_hints":true,"allows_take_backs":true},"watchers":[],"removed_guests":[],"has_chat":false,"erasures":0,"paused":false,"game":{"key":"53ab35d83cd7233da964ac6f","number":1,"board":"-/-/-/-","secret":"1629f46903198fe58a8db797290d17ad94116abbc0e60d47f049fb63e1222503","carried_on":false}},"events":[{"seat":"yellow","move":"jump5 d1+5"}],"request":["yellow",22,"jump5 d1+5"]}');
INSERT INTO public.changes VALUES (3, 1, 1798210169.25, '{"at":1798210169.25,"elapsed":0.0,"room":{"settings":{"edition":"classic","rules":[],"pace":"normal","deals":9,"turn_seconds":600,"hints":true,"chat":true,"locked":false},"seats":{},"host_digest":"d56bac87fa7013ac9ba35152e2daa8ce","salt":"s5BpDHMZzNVisEChZyzCmODBscTv4oZA","watch_pass":"RQ9P","start":"full","policy":{"runs_unattended":false,"voters":{"take_back":"opponents","give_up":"everyone","resign":"team","stand_in":"present","rematch":"present","ask_for_seat":"present"},"passes_unopposed":["stand_in"],"vote_seconds":30,"stand_in_after_seconds":60,"host_away_seconds":60,"allows_hints":true,"allows_take_backs":true},"watchers":[],"removed_guests":[],"has_chat":false,"erasures":0,"paused":false}}');
INSERT INTO public.changes VALUES (3, 2, 1798210169.438, '{"at":1798210169.438,"elapsed":0.0,"room":{"settings":{"edition":"classic","rules":[],"pace":"normal","deals":9,"turn_seconds":600,"hints":true,"chat":true,"locked":false},"seats":{"red":{"name":"Red","digest":"9c9ba5036e5280e0a111234a0d22ab03","host":true,"stand_in":false,"program":false,"wins":0,"hinted_in":[]}},"host_digest":"d56bac87fa7013ac9ba35152e2daa8ce","salt":"s5BpDHMZzNVisEChZyzCmODBscTv4oZA","watch_pass":"RQ9P","start":"full","policy":{"runs_unattended":false,"voters":{"take_back":"opponents","give_up":"everyone","resign":"team","stand_in":"present","rematch":"present","ask_for_seat":"present"},"passes_unopposed":["stand_in"],"vote_seconds":30.0,"stand_in_after_seconds":60.0,"host_away_seconds":60.0,"allows_hints":true,"allows_take_backs":true},"watchers":[],"removed_guests":[],"has_chat":false,"erasures":0,"paused":false}}');
INSERT INTO public.changes VALUES (3, 3, 1798210169.59, '{"at":1798210169.59,"elapsed":0.0,"room":{"settings":{"edition":"classic","rules":[],"pace":"normal","deals":9,"turn_seconds":600,"hints":true,"chat":true,"locked":false},"seats":{"red":{"name":"Red","digest":"9c9ba5036e5280e0a111234a0d22ab03","host":true,"stand_in":false,"program":false,"wins":0,"hinted_in":[]},"yellow":{"name":"Yellow","digest":"8512081db3848fb4cca1d3c2fb855b1c","host":false,"stand_in":false,"program":false,"wins":0,"hinted_in":[]}},"host_digest":"d56bac87fa7013ac9ba35152e2daa8ce","salt":"s5BpDHMZzNVisEChZyzCmODBscTv4oZA","watch_pass":"RQ9P","start":"full","policy":{"runs_unattended":false,"voters":{"take_back":"opponents","give_up":"everyone","resign":"team","stand_in":"present","rematch":"present","ask_for_seat":"present"},"passes_unopposed":["stand_in"],"vote_seconds":30.0,"stand_in_after_seconds":60.0,"host_away_seconds":60.0,"allows_hints":true,"allows_take_backs":true},"watchers":[],"removed_guests":[],"has_chat":false,"erasures":0,"paused":false}}');
INSERT INTO public.changes VALUES (3, 4, 1798210169.66, '{"at":1798210169.66,"elapsed":0.0,"room":{"settings":{"edition":"classic","rules":[],"pace":"normal","deals":9,"turn_seconds":600,"hints":true,"chat":true,"locked":false},"seats":{"red":{"name":"Red","digest":"9c9ba5036e5280e0a111234a0d22ab03","host":true,"stand_in":false,"program":false,"wins":0,"hinted_in":[]},"yellow":{"name":"Yellow","digest":"8512081db3848fb4cca1d3c2fb855b1c","host":false,"stand_in":false,"program":false,"wins":0,"hinted_in":[]},"green":{"name":"Green","digest":"e15816bb6543aa1487020e5c05b29824","host":false,"stand_in":false,"program":false,"wins":0,"hinted_in":[]}},"host_digest":"d56bac87fa7013ac9ba35152e2daa8ce","salt":"s5BpDHMZzNVisEChZyzCmODBscTv4oZA","watch_pass":"RQ9P","start":"full","policy":{"runs_unattended":false,"voters":{"take_back":"opponents","give_up":"everyone","resign":"team","stand_in":"present","rematch":"present","ask_for_seat":"present"},"passes_unopposed":["stand_in"],"vote_seconds":30.0,"stand_in_after_seconds":60.0,"host_away_seconds":60.0,"allows_hints":true,"allows_take_backs":true},"watchers":[],"removed_guests":[],"has_chat":false,"erasures":0,"paused":false}}');
INSERT INTO public.changes VALUES (3, 39, 1798210173.433, '{"at":1798210173.433,"elapsed":3.538,"reading":3.538,"events":[{"seat":"green","move":"give 5"}],"request":["green",38,"give 5"]}');
INSERT INTO public.changes VALUES (3, 40, 1798210173.567, '{"at":1798210173.567,"elapsed":3.672,"reading":3.672,"events":[{"seat":"blue","move":"give 9"}],"request":["blue",39,"give 9"]}');
INSERT INTO public.changes VALUES (3, 41, 1798210173.702, '{"at":1798210173.702,"elapsed":3.807,"reading":3.807,"events":[{"seat":"red","move":"swap y4&g13"}],"request":["red",40,"swap y4&g13"]}');
INSERT INTO public.changes VALUES (3, 42, 1798210173.818, '{"at":1798210173.818,"elapsed":3.923,"reading":3.923,"events":[{"seat":"yellow","move":"12 g1+12"}],"request":["yellow",41,"12 g1+12"]}');
INSERT INTO public.changes VALUES (3, 5, 1798210169.719, '{"at":1798210169.719,"elapsed":0.0,"room":{"settings":{"edition":"classic","rules":[],"pace":"normal","deals":9,"turn_seconds":600,"hints":true,"chat":true,"locked":false},"seats":{"red":{"name":"Red","digest":"9c9ba5036e5280e0a111234a0d22ab03","host":true,"stand_in":false,"program":false,"wins":0,"hinted_in":[]},"yellow":{"name":"Yellow","digest":"8512081db3848fb4cca1d3c2fb855b1c","host":false,"stand_in":false,"program":false,"wins":0,"hinted_in":[]},"green":{"name":"Green","digest":"e15816bb6543aa1487020e5c05b29824","host":false,"stand_in":false,"program":false,"wins":0,"hinted_in":[]},"blue":{"name":"Blue","digest":"a355f1602566a24757046eb0978acb12","host":false,"stand_in":false,"program":false,"wins":0,"hinted_in":[]}},"host_digest":"d56bac87fa7013ac9ba35152e2daa8ce","salt":"s5BpDHMZzNVisEChZyzCmODBscTv4oZA","watch_pass":"RQ9P","start":"full","policy":{"runs_unattended":false,"voters":{"take_back":"opponents","give_up":"everyone","resign":"team","stand_in":"present","rematch":"present","ask_for_seat":"present"},"passes_unopposed":["stand_in"],"vote_seconds":30.0,"stand_in_after_seconds":60.0,"host_away_seconds":60.0,"allows_hints":true,"allows_take_backs":true},"watchers":[],"removed_guests":[],"has_chat":false,"erasures":0,"paused":false,"game":{"key":"717490d5ce46b8a190eacb42","number":1,"board":"-/-/-/-","secret":"ac05ca3f55c7691006f014679a84465525fb482333ac1a52aa7b23a1a7340e23","carried_on":false}},"events":[{"dealer":"blue","hands":[["12","2","start/8","2"],["9","5","swap","3"],["7x1","7x1","10","5"],["6","10","7x1","9"]]}]}');
INSERT INTO public.changes VALUES (3, 6, 1798210169.872, '{"at":1798210169.872,"elapsed":0.0,"events":[{"seat":"red","move":"give 12"}],"request":["red",5,"give 12"]}');
INSERT INTO public.changes VALUES (3, 7, 1798210169.973, '{"at":1798210169.973,"elapsed":0.078,"reading":0.078,"events":[{"seat":"yellow","move":"give 9"}],"request":["yellow",6,"give 9"]}');
INSERT INTO public.changes VALUES (3, 8, 1798210170.066, '{"at":1798210170.066,"elapsed":0.17,"reading":0.17,"events":[{"seat":"green","move":"give 7x1"}],"request":["green",7,"give 7x1"]}');
INSERT INTO public.changes VALUES (3, 9, 1798210170.183, '{"at":1798210170.183,"elapsed":0.288,"reading":0.288,"events":[{"seat":"blue","move":"give 6"}],"request":["blue",8,"give 6"]}');
INSERT INTO public.changes VALUES (3, 10, 1798210170.277, '{"at":1798210170.277,"elapsed":0.382,"reading":0.382,"events":[{"seat":"red","move":"start/8 r0"}],"request":["red",9,"start/8 r0"]}');
INSERT INTO public.changes VALUES (3, 11, 1798210170.356, '{"at":1798210170.356,"elapsed":0.46,"reading":0.46,"events":[{"seat":"yellow","move":"put down"}],"request":["yellow",10,"put down"]}');
INSERT INTO public.changes VALUES (3, 12, 1798210170.429, '{"at":1798210170.429,"elapsed":0.534,"reading":0.534,"events":[{"seat":"green","move":"put down"}],"request":["green",11,"put down"]}');
INSERT INTO public.changes VALUES (3, 13, 1798210170.508, '{"at":1798210170.508,"elapsed":0.613,"reading":0.613,"events":[{"seat":"blue","move":"put down"}],"request":["blue",12,"put down"]}');
INSERT INTO public.changes VALUES (3, 14, 1798210170.595, '{"at":1798210170.595,"elapsed":0.7,"reading":0.7,"events":[{"seat":"red","move":"7x1 r0+7"}],"request":["red",13,"7x1 r0+7"]}');
INSERT INTO public.changes VALUES (3, 15, 1798210170.702, '{"at":1798210170.702,"elapsed":0.806,"reading":0.806,"events":[{"seat":"red","move":"2 r7+2"}],"request":["red",14,"2 r7+2"]}');
INSERT INTO public.changes VALUES (3, 16, 1798210170.824, '{"at":1798210170.824,"elapsed":0.928,"reading":0.928,"events":[{"seat":"red","move":"2 r9+2"},{"dealer":"blue","hands":[["start/13","7x1","12","6"],["3","start/13","start/13","10"],["5","start/8","6","start"],["3","2","start","3"]]}],"request":["red",15,"2 r9+2"]}');
INSERT INTO public.changes VALUES (3, 17, 1798210170.942, '{"at":1798210170.942,"elapsed":1.046,"reading":1.046,"events":[{"seat":"red","move":"give 7x1"}],"request":["red",16,"give 7x1"]}');
INSERT INTO public.changes VALUES (3, 18, 1798210171.037, '{"at":1798210171.037,"elapsed":1.141,"reading":1.141,"events":[{"seat":"yellow","move":"give start/13"}],"request":["yellow",17,"give start/13"]}');
INSERT INTO public.changes VALUES (3, 19, 1798210171.154, '{"at":1798210171.154,"elapsed":1.259,"reading":1.259,"events":[{"seat":"green","move":"give start/8"}],"request":["green",18,"give start/8"]}');
INSERT INTO public.changes VALUES (3, 20, 1798210171.315, '{"at":1798210171.315,"elapsed":1.42,"reading":1.42,"events":[{"seat":"blue","move":"give 2"}],"request":["blue",19,"give 2"]}');
INSERT INTO public.changes VALUES (3, 21, 1798210171.442, '{"at":1798210171.442,"elapsed":1.546,"reading":1.546,"events":[{"seat":"red","move":"start/13 r11+13"}],"request":["red",20,"start/13 r11+13"]}');
INSERT INTO public.changes VALUES (3, 22, 1798210171.56, '{"at":1798210171.56,"elapsed":1.664,"reading":1.664,"events":[{"seat":"yellow","move":"start/13 y0"}],"request":["yellow",21,"start/13 y0"]}');
INSERT INTO public.changes VALUES (3, 23, 1798210171.668, '{"at":1798210171.668,"elapsed":1.773,"reading":1.773,"events":[{"seat":"green","move":"start g0"}],"request":["green",22,"start g0"]}');
INSERT INTO public.changes VALUES (3, 24, 1798210171.813, '{"at":1798210171.813,"elapsed":1.918,"reading":1.918,"events":[{"seat":"blue","move":"start/13 b0"}],"request":["blue",23,"start/13 b0"]}');
INSERT INTO public.changes VALUES (3, 25, 1798210171.937, '{"at":1798210171.937,"elapsed":2.042,"reading":2.042,"events":[{"seat":"red","move":"start/8 r0"}],"request":["red",24,"start/8 r0"]}');
INSERT INTO public.changes VALUES (3, 26, 1798210172.026, '{"at":1798210172.026,"elapsed":2.131,"reading":2.131,"events":[{"seat":"yellow","move":"10 y0+10"}],"request":["yellow",25,"10 y0+10"]}');
INSERT INTO public.changes VALUES (3, 27, 1798210172.099, '{"at":1798210172.099,"elapsed":2.204,"reading":2.204,"events":[{"seat":"green","move":"7x1 g0+7"}],"request":["green",26,"7x1 g0+7"]}');
INSERT INTO public.changes VALUES (3, 28, 1798210172.173, '{"at":1798210172.173,"elapsed":2.277,"reading":2.277,"events":[{"seat":"blue","move":"start b0"}],"request":["blue",27,"start b0"]}');
INSERT INTO public.changes VALUES (3, 29, 1798210172.255, '{"at":1798210172.255,"elapsed":2.36,"reading":2.36,"events":[{"seat":"red","move":"12 r0+12"}],"request":["red",28,"12 r0+12"]}');
INSERT INTO public.changes VALUES (3, 30, 1798210172.354, '{"at":1798210172.354,"elapsed":2.458,"reading":2.458,"events":[{"seat":"yellow","move":"3 y10+3"}],"request":["yellow",29,"3 y10+3"]}');
INSERT INTO public.changes VALUES (3, 31, 1798210172.448, '{"at":1798210172.448,"elapsed":2.553,"reading":2.553,"events":[{"seat":"green","move":"6 g7+6"}],"request":["green",30,"6 g7+6"]}');
INSERT INTO public.changes VALUES (3, 32, 1798210172.565, '{"at":1798210172.565,"elapsed":2.67,"reading":2.67,"events":[{"seat":"blue","move":"3 b0+3"}],"request":["blue",31,"3 b0+3"]}');
INSERT INTO public.changes VALUES (3, 33, 1798210172.671, '{"at":1798210172.671,"elapsed":2.776,"reading":2.776,"events":[{"seat":"red","move":"6 r12+6"}],"request":["red",32,"6 r12+6"]}');
INSERT INTO public.changes VALUES (3, 34, 1798210172.795, '{"at":1798210172.795,"elapsed":2.9,"reading":2.9,"events":[{"seat":"yellow","move":"2 y13+2"}],"request":["yellow",33,"2 y13+2"]}');
INSERT INTO public.changes VALUES (3, 35, 1798210172.955, '{"at":1798210172.955,"elapsed":3.059,"reading":3.059,"events":[{"seat":"green","move":"put down"}],"request":["green",34,"put down"]}');
INSERT INTO public.changes VALUES (3, 36, 1798210173.069, '{"at":1798210173.069,"elapsed":3.173,"reading":3.173,"events":[{"seat":"blue","move":"3 b0+3"},{"dealer":"blue","hands":[["-4","swap","-4","-4"],["12","1/14","9","12"],["6","1/14","start/13","5"],["-4","start","1/14","9"]]}],"request":["blue",35,"3 b0+3"]}');
INSERT INTO public.changes VALUES (3, 37, 1798210173.202, '{"at":1798210173.202,"elapsed":3.307,"reading":3.307,"events":[{"seat":"red","move":"give -4"}],"request":["red",36,"give -4"]}');
INSERT INTO public.changes VALUES (3, 38, 1798210173.314, '{"at":1798210173.314,"elapsed":3.419,"reading":3.419,"events":[{"seat":"yellow","move":"give 1/14"}],"request":["yellow",37,"give 1/14"]}');
INSERT INTO public.changes VALUES (3, 43, 1798210173.949, '{"at":1798210173.949,"elapsed":4.054,"reading":4.054,"events":[{"seat":"green","move":"1/14 y4+14"}],"request":["green",42,"1/14 y4+14"]}');
INSERT INTO public.changes VALUES (3, 44, 1798210174.063, '{"at":1798210174.063,"elapsed":4.167,"reading":4.167,"events":[{"seat":"blue","move":"-4 b3-4"}],"request":["blue",43,"-4 b3-4"]}');
INSERT INTO public.changes VALUES (3, 45, 1798210174.176, '{"at":1798210174.176,"elapsed":4.28,"reading":4.28,"events":[{"seat":"red","move":"put down"}],"request":["red",44,"put down"]}');
INSERT INTO public.changes VALUES (3, 46, 1798210174.307, '{"at":1798210174.307,"elapsed":4.412,"reading":4.412,"events":[{"seat":"yellow","move":"put down"}],"request":["yellow",45,"put down"]}');
INSERT INTO public.changes VALUES (3, 47, 1798210174.46, '{"at":1798210174.46,"elapsed":4.564,"reading":4.564,"events":[{"seat":"green","move":"start/13 g0"}],"request":["green",46,"start/13 g0"]}');
INSERT INTO public.changes VALUES (3, 48, 1798210174.593, '{"at":1798210174.593,"elapsed":4.698,"reading":4.698,"events":[{"seat":"blue","move":"1/14 b3+14"}],"request":["blue",47,"1/14 b3+14"]}');
INSERT INTO public.changes VALUES (3, 49, 1798210174.71, '{"at":1798210174.71,"elapsed":4.815,"reading":4.815,"events":[{"seat":"green","move":"-4 g0-4"}],"request":["green",48,"-4 g0-4"]}');
INSERT INTO public.changes VALUES (3, 50, 1798210174.833, '{"at":1798210174.833,"elapsed":4.938,"reading":4.938,"events":[{"seat":"blue","move":"1/14 r3+14"}],"request":["blue",49,"1/14 r3+14"]}');
INSERT INTO public.changes VALUES (3, 51, 1798210174.968, '{"at":1798210174.968,"elapsed":5.072,"reading":5.072,"events":[{"seat":"green","move":"6 y11+6"}],"request":["green",50,"6 y11+6"]}');
INSERT INTO public.changes VALUES (3, 52, 1798210175.134, '{"at":1798210175.134,"elapsed":5.239,"reading":5.239,"events":[{"seat":"blue","move":"start b0"},{"dealer":"red","hands":[["1/14","2","start/8","10"],["3","5","start/13","start/13"],["6","7x1","10","1/14"],["9","7x1","12","12"]]}],"request":["blue",51,"start b0"]}');
INSERT INTO public.changes VALUES (3, 53, 1798210175.221, '{"at":1798210175.221,"elapsed":5.325,"reading":5.325,"events":[{"seat":"red","move":"give 1/14"}],"request":["red",52,"give 1/14"]}');
INSERT INTO public.changes VALUES (3, 54, 1798210175.347, '{"at":1798210175.347,"elapsed":5.451,"reading":5.451,"events":[{"seat":"yellow","move":"give start/13"}],"request":["yellow",53,"give start/13"]}');
INSERT INTO public.changes VALUES (3, 55, 1798210175.462, '{"at":1798210175.462,"elapsed":5.566,"reading":5.566,"events":[{"seat":"green","move":"give 1/14"}],"request":["green",54,"give 1/14"]}');
INSERT INTO public.changes VALUES (3, 56, 1798210175.566, '{"at":1798210175.566,"elapsed":5.671,"reading":5.671,"events":[{"seat":"blue","move":"give 7x1"}],"request":["blue",55,"give 7x1"]}');
INSERT INTO public.changes VALUES (3, 57, 1798210175.705, '{"at":1798210175.705,"elapsed":5.809,"reading":5.809,"events":[{"seat":"yellow","move":"start/13 y0"}],"request":["yellow",56,"start/13 y0"]}');
INSERT INTO public.changes VALUES (3, 58, 1798210175.82, '{"at":1798210175.82,"elapsed":5.925,"reading":5.925,"events":[{"seat":"green","move":"put down"}],"request":["green",57,"put down"]}');
INSERT INTO public.changes VALUES (3, 59, 1798210175.927, '{"at":1798210175.927,"elapsed":6.032,"reading":6.032,"events":[{"seat":"blue","move":"start/13 b0+13"}],"request":["blue",58,"start/13 b0+13"]}');
INSERT INTO public.changes VALUES (3, 60, 1798210176.014, '{"at":1798210176.014,"elapsed":6.118,"reading":6.118,"events":[{"seat":"red","move":"start/8 r0"}],"request":["red",59,"start/8 r0"]}');
INSERT INTO public.changes VALUES (3, 61, 1798210176.116, '{"at":1798210176.116,"elapsed":6.22,"reading":6.22,"events":[{"seat":"yellow","move":"7x1 y0+7"}],"request":["yellow",60,"7x1 y0+7"]}');
INSERT INTO public.changes VALUES (3, 62, 1798210176.215, '{"at":1798210176.215,"elapsed":6.32,"reading":6.32,"events":[{"seat":"blue","move":"12 y3+12"}],"request":["blue",61,"12 y3+12"]}');
INSERT INTO public.changes VALUES (3, 63, 1798210176.306, '{"at":1798210176.306,"elapsed":6.411,"reading":6.411,"events":[{"seat":"red","move":"1/14 r0+14"}],"request":["red",62,"1/14 r0+14"]}');
INSERT INTO public.changes VALUES (3, 64, 1798210176.395, '{"at":1798210176.395,"elapsed":6.5,"reading":6.5,"events":[{"seat":"yellow","move":"5 y7+5"}],"request":["yellow",63,"5 y7+5"]}');
INSERT INTO public.changes VALUES (3, 65, 1798210176.498, '{"at":1798210176.498,"elapsed":6.602,"reading":6.602,"events":[{"seat":"blue","move":"12 g1+12"}],"request":["blue",64,"12 g1+12"]}');
INSERT INTO public.changes VALUES (3, 66, 1798210176.587, '{"at":1798210176.587,"elapsed":6.692,"reading":6.692,"events":[{"seat":"red","move":"10 r14+10"}],"request":["red",65,"10 r14+10"]}');
INSERT INTO public.changes VALUES (3, 67, 1798210176.722, '{"at":1798210176.722,"elapsed":6.827,"reading":6.827,"events":[{"seat":"yellow","move":"3 y12+3"}],"request":["yellow",66,"3 y12+3"]}');
INSERT INTO public.clock VALUES (1798210236.7848916);
INSERT INTO public.devices VALUES (1, 1, '2c839ecf60697b53c581cc0c0b9a30e6', 'python-httpx/0.29.0', 1798210164.9681087, 1798210165.8044937);
INSERT INTO public.devices VALUES (2, 2, '032a924be8804238d83b2a17b83ab544', 'python-httpx/0.29.0', 1798210166.1109416, 1798210166.2240372);
INSERT INTO public.devices VALUES (3, 3, '1f9273409b11165f3ea3ded9f31d1da7', 'python-httpx/0.29.0', 1798210166.6622474, NULL);
INSERT INTO public.devices VALUES (4, 4, '5be0a05b85067c0f61b5bf2fcdb9d45e', 'python-httpx/0.29.0', 1798210169.3282175, 1798210169.4921474);
INSERT INTO public.events VALUES (84, 'turn_began', '{"table": 3, "version": 67, "seat": "blue", "holder": "a355f1602566a24757046eb0978acb12"}', NULL);
INSERT INTO public.games VALUES ('53ab35d83cd7233da964ac6f', 2, 3, 23, 1798210169.089, NULL);
INSERT INTO public.games VALUES ('717490d5ce46b8a190eacb42', 3, 5, NULL, NULL, '{"form":["2","version","at","elapsed","reading","game_since","turn_since","deal_since","gave_at","turns_by","just_taken_back","waited_since","stepped_away","deal_began","board","hands","known","phase","dealer","turn","shuffles","deal","stock","played","time_up","deals_left","winners","ending","resigned","earlier"],"table":{"version":56,"at":1798210175.566,"elapsed":5.671,"reading":5.671,"game_since":5,"turn_since":52,"deal_since":52,"gave_at":{"red":53,"yellow":54,"green":55,"blue":56},"turns_by":[],"just_taken_back":false,"waited_since":{"yellow":5.671},"stepped_away":{},"deal_began":5.239},"room":{"settings":{"edition":"classic","rules":[],"pace":"normal","deals":9,"turn_seconds":600,"hints":true,"chat":true,"locked":false},"seats":{"red":{"name":"Red","digest":"9c9ba5036e5280e0a111234a0d22ab03","host":true,"stand_in":false,"program":false,"wins":0,"hinted_in":[]},"yellow":{"name":"Yellow","digest":"8512081db3848fb4cca1d3c2fb855b1c","host":false,"stand_in":false,"program":false,"wins":0,"hinted_in":[]},"green":{"name":"Green","digest":"e15816bb6543aa1487020e5c05b29824","host":false,"stand_in":false,"program":false,"wins":0,"hinted_in":[]},"blue":{"name":"Blue","digest":"a355f1602566a24757046eb0978acb12","host":false,"stand_in":false,"program":false,"wins":0,"hinted_in":[]}},"host_digest":"d56bac87fa7013ac9ba35152e2daa8ce","salt":"s5BpDHMZzNVisEChZyzCmODBscTv4oZA","watch_pass":"RQ9P","start":"full","policy":{"runs_unattended":false,"voters":{"take_back":"opponents","give_up":"everyone","resign":"team","stand_in":"present","rematch":"present","ask_for_seat":"present"},"passes_unopposed":["stand_in"],"vote_seconds":30.0,"stand_in_after_seconds":60.0,"host_away_seconds":60.0,"allows_hints":true,"allows_take_backs":true},"watchers":[],"removed_guests":[],"has_chat":false,"erasures":0,"paused":false,"game":{"key":"717490d5ce46b8a190eacb42","number":1,"board":"-/-/-/-","secret":"ac05ca3f55c7691006f014679a84465525fb482333ac1a52aa7b23a1a7340e23","carried_on":false}},"board":"-/-/h3,h4/b0,y3,g13","hands":[["2","start/8","10","1/14"],["3","5","start/13","7x1"],["6","7x1","10","1/14"],["9","12","12","start/13"]],"gifts":[["1/14","1/14"],["start/13","7x1"],["1/14","1/14"],["7x1","start/13"]],"stock":["start","start","start","start","start/8","start/8","start/8","start/13","start/13","1/14","1/14","2","2","2","3","3","3","-4","-4","-4","-4","5","5","5","6","6","6","7x1","7x1","9","9","9","10","10","12","12","swap","swap","swap","swap"],"numbers":{"dealer":0,"turn":1,"shuffles":2,"deal":1,"time_up":false,"deals_left":6}}');
INSERT INTO public.player_tokens VALUES (1, '07c21a750765f1f2135a54da11430156', 1, NULL, 1, NULL, false);
INSERT INTO public.player_tokens VALUES (1, '2c086dee2adb9f043af2b067a679c3f1', 1, '2c086dee2adb9f043af2b067a679c3f1', 1, NULL, false);
INSERT INTO public.player_tokens VALUES (1, '8b93991013a2563561b02bdb1df503b4', 1, '8b93991013a2563561b02bdb1df503b4', 1, NULL, false);
INSERT INTO public.player_tokens VALUES (2, 'e227f474c373c61a8e66145dd9cc06d5', 2, NULL, 2, NULL, false);
INSERT INTO public.player_tokens VALUES (2, 'dae70440b2c09e3e8c43b544dcac19dd', 2, 'dae70440b2c09e3e8c43b544dcac19dd', 2, NULL, false);
INSERT INTO public.player_tokens VALUES (3, 'bd6a423cf7cdb02b3a5321ebf2b638d1', 2, 'bd6a423cf7cdb02b3a5321ebf2b638d1', 3, NULL, false);
INSERT INTO public.player_tokens VALUES (4, 'd56bac87fa7013ac9ba35152e2daa8ce', 3, NULL, 4, NULL, false);
INSERT INTO public.player_tokens VALUES (4, '9c9ba5036e5280e0a111234a0d22ab03', 3, '9c9ba5036e5280e0a111234a0d22ab03', 4, NULL, false);
INSERT INTO public.player_tokens VALUES (4, '8512081db3848fb4cca1d3c2fb855b1c', 3, '8512081db3848fb4cca1d3c2fb855b1c', 4, NULL, false);
INSERT INTO public.player_tokens VALUES (4, 'e15816bb6543aa1487020e5c05b29824', 3, 'e15816bb6543aa1487020e5c05b29824', 4, NULL, false);
INSERT INTO public.player_tokens VALUES (4, 'a355f1602566a24757046eb0978acb12', 3, 'a355f1602566a24757046eb0978acb12', 4, NULL, false);
INSERT INTO public.players VALUES (1, 'Þórdís');
INSERT INTO public.players VALUES (2, 'Red');
INSERT INTO public.players VALUES (3, 'Yellow');
INSERT INTO public.players VALUES (4, 'Blue');
INSERT INTO public.result_players VALUES ('53ab35d83cd7233da964ac6f', 0, 'red', 'dae70440b2c09e3e8c43b544dcac19dd', 'Red', NULL, 1, 16, 8, 0, false, true, false);
INSERT INTO public.result_players VALUES ('53ab35d83cd7233da964ac6f', 1, 'yellow', 'bd6a423cf7cdb02b3a5321ebf2b638d1', 'Yellow', NULL, 1, 16, 8, 0, false, true, true);
INSERT INTO public.results VALUES ('53ab35d83cd7233da964ac6f', 2, 'duo', 'deals', '["yellow"]', '[264, 241]', 16, 2, NULL, false, 1798210166.631, 1798210169.089);
INSERT INTO public.seats VALUES (1, 'red', '2c086dee2adb9f043af2b067a679c3f1', 'Red');
INSERT INTO public.seats VALUES (1, 'yellow', '8b93991013a2563561b02bdb1df503b4', 'Þórdís');
INSERT INTO public.seats VALUES (2, 'red', 'dae70440b2c09e3e8c43b544dcac19dd', 'Red');
INSERT INTO public.seats VALUES (2, 'yellow', 'bd6a423cf7cdb02b3a5321ebf2b638d1', 'Yellow');
INSERT INTO public.seats VALUES (3, 'red', '9c9ba5036e5280e0a111234a0d22ab03', 'Red');
INSERT INTO public.seats VALUES (3, 'yellow', '8512081db3848fb4cca1d3c2fb855b1c', 'Yellow');
INSERT INTO public.seats VALUES (3, 'green', 'e15816bb6543aa1487020e5c05b29824', 'Green');
INSERT INTO public.seats VALUES (3, 'blue', 'a355f1602566a24757046eb0978acb12', 'Blue');
INSERT INTO public.tables VALUES (1, 'TMVRYNNH4', 'X7EW4HXHY', 1798210164.878, false, 1798210164.878, 4, 1798210166.044, 'plus', 'lobby', '', NULL, 0);
INSERT INTO public.tables VALUES (2, 'GXADNYJEJ', '9FPTHF7TJ', 1798210166.085, false, 1798210166.085, 23, 1798210169.089, 'duo', 'over', '', NULL, 10.326527118682861);
INSERT INTO public.tables VALUES (3, 'KRYYPHQYY', 'H96R7YA79', 1798210169.25, false, 1798210169.25, 67, 1798210176.722, 'classic', 'playing', 'a355f1602566a24757046eb0978acb12', 1798210836.3500447, 7.261828660964966);
SELECT pg_catalog.setval('public.announcements_id_seq', 1, false);
SELECT pg_catalog.setval('public.devices_id_seq', 4, true);
SELECT pg_catalog.setval('public.events_id_seq', 84, true);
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
