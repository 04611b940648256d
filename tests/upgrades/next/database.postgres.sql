SELECT pg_catalog.set_config('search_path', '', false);
CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE public.card_set_uses (
    card_set character varying(32) NOT NULL,
    code character varying(32) NOT NULL
);
CREATE TABLE public.card_sets (
    id character varying(32) NOT NULL,
    maker character varying(32),
    game character varying(32) NOT NULL,
    name text NOT NULL,
    size integer NOT NULL,
    body text NOT NULL,
    used_at bigint NOT NULL
);
CREATE TABLE public.checkpoints (
    code character varying(32) NOT NULL,
    seq integer NOT NULL,
    games integer NOT NULL,
    format character varying(32) NOT NULL,
    body bytea NOT NULL
);
CREATE TABLE public.clock (
    id integer NOT NULL,
    play bigint NOT NULL,
    wall bigint NOT NULL,
    resumed bigint NOT NULL,
    used bigint DEFAULT '0'::bigint NOT NULL
);
CREATE TABLE public.codes (
    code character varying(32) NOT NULL
);
CREATE TABLE public.device_keys (
    device character varying(32) NOT NULL,
    code character varying(32) NOT NULL,
    key character varying(32) NOT NULL
);
CREATE TABLE public.devices (
    id character varying(32) NOT NULL,
    person character varying(32) NOT NULL,
    label character varying(64) NOT NULL,
    program boolean NOT NULL,
    added_at bigint NOT NULL,
    seen_at bigint NOT NULL,
    signed_out boolean NOT NULL
);
CREATE TABLE public.entries (
    code character varying(32) NOT NULL,
    seq integer NOT NULL,
    nonce bigint NOT NULL,
    stored_at bigint NOT NULL,
    body text NOT NULL
);
CREATE TABLE public.finished_games (
    code character varying(32) NOT NULL,
    number integer NOT NULL,
    seq integer NOT NULL,
    body text NOT NULL
);
CREATE TABLE public.marks (
    code character varying(32) NOT NULL,
    made_at bigint NOT NULL
);
CREATE TABLE public.memberships (
    person character varying(32) NOT NULL,
    code character varying(32) NOT NULL,
    key character varying(32) NOT NULL,
    brought_by character varying(32) NOT NULL,
    added_at bigint NOT NULL,
    preference integer NOT NULL
);
CREATE TABLE public.pairings (
    device character varying(32) NOT NULL,
    code character varying(32) NOT NULL,
    expires_at bigint NOT NULL,
    asker character varying(32),
    number character varying(4)
);
CREATE TABLE public.people (
    id character varying(32) NOT NULL,
    made_at bigint NOT NULL,
    version integer NOT NULL,
    forgetting boolean NOT NULL
);
CREATE TABLE public.presence (
    code character varying(32) NOT NULL,
    server character varying(32) NOT NULL,
    members text NOT NULL,
    strangers integer NOT NULL,
    looking text DEFAULT ''::text NOT NULL
);
CREATE TABLE public.push_keys (
    id integer NOT NULL,
    private_key text NOT NULL
);
CREATE TABLE public.push_outbox (
    subscription character varying(32) NOT NULL,
    code character varying(32) NOT NULL,
    key text NOT NULL,
    seq integer NOT NULL,
    kind character varying(16) NOT NULL,
    occasion character varying(32) NOT NULL,
    due_at bigint,
    failures integer NOT NULL,
    blocked_until bigint DEFAULT '0'::bigint NOT NULL
);
CREATE TABLE public.push_subscriptions (
    id character varying(32) NOT NULL,
    device character varying(32) NOT NULL,
    endpoint text NOT NULL,
    service text NOT NULL,
    p256dh text NOT NULL,
    auth text NOT NULL,
    language character varying(8) NOT NULL,
    contact text NOT NULL,
    added_at bigint NOT NULL
);
CREATE TABLE public.recovery_links (
    id character varying(32) NOT NULL,
    person character varying(32) NOT NULL,
    made_at bigint NOT NULL
);
CREATE TABLE public.reviews (
    code character varying(32) NOT NULL,
    checksum character varying(64) NOT NULL,
    version integer NOT NULL,
    body text NOT NULL
);
CREATE TABLE public.roster (
    id integer NOT NULL,
    version bigint NOT NULL,
    body text NOT NULL
);
CREATE TABLE public.schemas (
    revision character varying(32) NOT NULL,
    oldest_served character varying(32) NOT NULL
);
CREATE TABLE public.servers (
    id character varying(32) NOT NULL,
    seen_at bigint NOT NULL
);
CREATE TABLE public.summaries (
    code character varying(32) NOT NULL,
    seq integer NOT NULL,
    due bigint,
    deadline bigint,
    body text NOT NULL
);
CREATE TABLE public.tables (
    code character varying(32) NOT NULL,
    watch character varying(32) NOT NULL
);
INSERT INTO public.alembic_version VALUES
	('0010');
INSERT INTO public.card_set_uses VALUES
	('9ca57a96074b84ff1a6459cad3e89412', 'KKK9R864'),
	('f1a65edcbb73cff7cd3e15595cb2be2e', 'D3GUH3PE');
INSERT INTO public.card_sets VALUES
	('9ca57a96074b84ff1a6459cad3e89412', NULL, 'garcon', 'Chez nous', 12, '{"game": "garcon", "name": "Chez nous", "language": "es", "cards": [["manzana", "1.50", "", ""], ["pl\u00e1tano", "2.00", "", ""], ["naranja", "2.50", "", ""], ["queso", "3.00", "", ""], ["pollo", "3.50", "", ""], ["arroz", "4.00", "", ""], ["huevo", "4.50", "", ""], ["leche", "5.00", "", ""], ["agua", "5.50", "", ""], ["pescado", "6.00", "", ""], ["zanahoria", "6.50", "", ""], ["helado", "7.00", "", ""]]}', 1798226215454),
	('f1a65edcbb73cff7cd3e15595cb2be2e', NULL, 'da-luigi', 'Chez nous', 48, '{"game": "da-luigi", "name": "Chez nous", "language": "es", "cards": [["10", "pizza", "0", ""], ["20", "pizza", "1", ""], ["30", "pizza", "2", ""], ["40", "pizza", "3", ""], ["50", "pizza", "4", ""], ["60", "pizza", "5", ""], ["10", "pizza", "6", ""], ["20", "pizza", "7", ""], ["30", "pizza", "8", ""], ["40", "pizza", "0", ""], ["50", "pizza", "1", ""], ["60", "pizza", "2", ""], ["10", "pizza", "3", ""], ["20", "pizza", "4", ""], ["30", "pizza", "5", ""], ["40", "pizza", "6", ""], ["50", "pizza", "7", ""], ["60", "pizza", "8", ""], ["10", "pizza", "0", ""], ["20", "pizza", "1", ""], ["30", "pizza", "2", ""], ["40", "pizza", "3", ""], ["50", "pizza", "4", ""], ["60", "pizza", "5", ""], ["10", "pizza", "6", ""], ["20", "pizza", "7", ""], ["30", "pizza", "8", ""], ["40", "pizza", "0", ""], ["50", "pizza", "1", ""], ["60", "pizza", "2", ""], ["10", "pizza", "3", ""], ["20", "pizza", "4", ""], ["30", "pizza", "5", ""], ["40", "pizza", "6", ""], ["50", "pizza", "7", ""], ["60", "pizza", "8", ""], ["10", "pizza", "0", ""], ["20", "pizza", "1", ""], ["30", "pizza", "2", ""], ["40", "pizza", "3", ""], ["50", "pizza", "4", ""], ["60", "pizza", "5", ""], ["10", "pizza", "6", ""], ["20", "pizza", "7", ""], ["30", "pizza", "8", ""], ["40", "pizza", "0", ""], ["50", "pizza", "1", ""], ["60", "pizza", "2", ""]]}', 1798226215483);
INSERT INTO public.checkpoints VALUES
	('KKK9R864', 120, 1, 'dbaa08d708fd3240', '\x789cbd56cd6ee336107e9582676121527f96af458b22fdb9b4a71a863022c7163732e995a86c932097be498f451f23e87b75484a8a8da4d862812e60d8e47066bef9f938f423c33b34da1c9b113fb06d9ab08fe064c7b6ec9b9b5f8a9f6ebefdf9bbef8b1b96b0239c906d77f43b486b58c2f709b367a7ad19d9f69119389113323b6be9a6014732e9ec341c7b1847f24d368a147302181054049c853c99bd7a8584b5baef6945ded1b0a784210cbdc6a159d176042d3b3ba2211f2ec0cf51d14a2b32ad251415d4655ae5ed263f1c389479414295e1a6ceb9a0e0240c6a36f589ad79f94cfcfeeb0e1fbe3276f289f4608e131cbd382436dbee76ec04e6010c908cbf2b52faf19f7db263e7fef90f07c6d25ebc4b2f4f0c0c60de4338b832f930e1e8f5b36bfdb3edfb28bed28661b00fb4c9afb5bb09ef6c105f69f7283ba44d71ad0d9456905ec78e2395ca7b29afd57daa9d1d3484a32b9b0efb68525d98ec9f9ea87fd42347fd0ec5eeb4f10d3b403f22d5955a6b026d660131c7bcf082b87206e9abdeeb3b1f7d6fe52daa55bbd30a1b6915ae9223f43d0ef76ceb8689b6ad754df460a6be7f5a7b4bae0e7a185d9427ec84a71607dfd1c89f74d5fcd53effe581e992f48bf6487d558d3617691cdcba19f064ef2e829cf7a4df404b94952fd17ed42666d99143521a963863147c8de2472d3bf8fbf7ff3910fe6f818835901f9eff842f5e0ebaedb7781fe853555855692acb2caf52c4ac02d956953c64c091ae7715cc710358d7828b2c83b4cecb5cf08d92a25055ae6451c4ca968a17bc2ada031428cb4d99e642092cd3f2c05559404b597bea763050b00aefb4441f41a033780aefd2842762efa79c2712e1867c5ce3f7f3908a7c6ddafb57b9fa19781f954245a08fa9cb1ef469b646a3c8f85272b0c38906e11a8e97757487d41c99ee2980283ee971c459eeafc1887ec74455665995fbdac84229cecb1a3669a9645957799d2ae6fb8967b62dea781b69b5a1953e2dedf0777222d70dacd7e7dcc3bdf7becb44925151eabdaf120defed8e8b32e1824a252a12827321293a28caa4289262b30fe6a621829be352e24e8fcefa6bfcc8a49d7c4adcd749c6ec9651bd9fb9b7cc96973720f55f4b54fc8259671be70fe7694a38fc4d3d7ea197063df1297f42909e9f75f3631a0ee9e5734d8b47a098b8a889b76974375a1ae80b13ce0348a72fa8e1e0169b16e46d84384e5ae15269631d8e8d274f643aa18530454570da84fa2d25a39734ac1a3859ffda9e513aa0b2ce44eb60660af99cd9f4c86eb5f12c794f69a1e7021c9cef7bba8cc83746a3bf0e41ecf0371767ab755d9ca6fbe4a27f2f7c3153f445c2f05a9f39f3a3e6d3e06f4dc488cf3f075f2cf8e23fe2bf1a84115c7c0e78b6806797e044e8c17d81d2e70b7ace9ec20cf2245cff5cbd66cc8e9ef27f00b7f92d91'),
	('D3GUH3PE', 65, 1, 'dbaa08d708fd3240', '\x789ced57cd8edb36107e958267152029515af99a63d34b915c6a1802458d2cd632e54ad4a65ec397be4dd1c708fa5e9dd19f55ac8a04019a5e72d85df2d3fc7c1c0e3f726f0c9ec15977cc3af895ed78c03e686f2ab663e94fefdf25f1fb1fe43b15b2801df519d86ecf0afd7ddddba365813804acb978dbb88eed6e0c0a4b63f4cc75670db9f4d079fca602d699a6051ca20338760f18e8b6b6d0664b803d463355d38143267e88b8a4c2b12dd0b9143a5650983c4f425396892942104aa5cae432070998d3e8b6189c47be2bbacc8dc89b0a5ebe734ddf21546b77ecf59160e81edefb3d131ca717fbf2a2f12f8dd921d833b946c58c866b54ce68b446c319556b349ad1788daa19fd0787789343b2c9e1699303dfe4203639c84d0ee12687689383dae4106f724836393c6d72f8b617dff6e2ffde8bc3fd8e128632e5513807b5a9ac23cd2a75dd01ca0aaa1b69ea02f8be2559338d23794191bd6843a253db6712adba31272816ebca169099a6800539eaba86f6ca76beed719a373e1b23b8beaeef8bb461a8d2b69d1ff1809de19c434b82360a285f2c7f6e3efe498951fcebd9baf3da159975ab65947e99b4706e9e5724a739da673a47d5360fb61f2c09bac0856040346a679e230bb1b0f8d19a4afff5fb7f4c84ff1b11b91079fbf10ffdd559e0857782ebd03e711e73c815448991a25032d5792e5399243285bc8893c13d3722072d8b24895554c6a1d1a529b88a78944652a5c95059919651c44bfe5488449924020ef2294f840953a37948aba6d6ad748b640b78b686aee5dbd0ce9a5a78cf031148e48677b11ff20eebf119cda77b7aecd72cbfbe5a6b0bbab88e464345101d62985adbf3e40dae40e7355236ed19df020b1dc22a3c43c5c4ccd6486084cfb6eb60c2e918744033c6c3244ccbd8f05049958479aa95e6429858a66108251ddbcec385ed62319e461c212d6fcff376d099ec3174a697e373a9f595a2efc55320b128fc4055c2f70b22611c8848e24f84a0f67e58147e5049a0d220265374771936b83bce25ae6ce71b3ac637669a9e9624a84e665cdde3ad7298ba6f5697f54388d3af9999581db64b336a908cefa45e5b56fc6115dd49cc3e61a4069d9b1e88c3975a773ecbe1a8b10842a6090f23ce39ed5153374b175c5a6dbc5db585d727c8726d4e63fc636f0b98abec1a0f5d468d337ca36c941b2b8be9ac1b6a37970ba16194e973434fd60b18afb1a45393557aea128c3975d28d9daca30ef905d784ebc4cd2a3ded399fe5714316e9280cb087dffca8ab8daf46253d04abbd7bf48aebc758080e4fd58b6024339f4ebea586637ef125f9e59c5f7e66fe57223826975f923c9c9387ebe4d8caadff0aa58fe6ec11bb0ffa434db8fc6ff1ba63f6788dff0d767dd5b8'),
	('CEZVQXY7', 51, 2, 'dbaa08d708fd3240', '\x789cbd554b8edb300cbd8bd65ec476e27c96058a02ddb6288a0681414b4cac46965c59996910e4443d462f5652fe8c8119b44081999d48537c8f7ca47c13f88056db53d9e10fb15b24e21182acc54e6c3f7ffcb0fef23efff2b5f82412718206c56e2f1a6d0c769a8c243d24c2b5413bdb89dd4d7877b18a4ed93d1108de68f4e5f4794fb1b2761d5a020a1c4f51740a041d6fd7dab2fb08a6c344184ac0ac2647b878be295d84209a2d48e2238c7e2026c23879463545d75a61299dc2c97302a2edaf6217fc85ccca8572c8a06d17c006417c6cac5150bea3f65d103b7b3126110d36157a2ee226b48ae843e437f7fb17a3530fcd18cdd954a9edac9663980c8f8d7b98311d6c8a2fa1a2eec827ca8fdaf6a5d69490827c8f704f7a16e9c4e21d74dae0130fea7e77156fc084343de335ca9762beccd4e658a4555e6555b6ddaea1c85491e7db74a5aa82aeb3e035788250f8a0254e43002cfc7e11e789462444a8c821946c0fe3d36b5c56d767fc3c82baf641b10af2c61cd2806e86db68155d9e7b8ece3734a21319f6d534776ae0453da5b188ee46771d0e7e1e9d0ed912b051ea98e132af00649ec37623d36d855475ba5a6cb22a6a80add82dd7fd04d3a9a0136d8f1fc7a5850ba52e619ab6d6c095b3efd33449b925044617f7d92ac9d6644208b116722d9749561ce2155b4a12e73436b5d65d703cee3721692d2979c6bd917d45f3259e9d0fc3c80c2bc96bdcbf0db19906ba50567802229366db75b6cd178b28aa336e92a2f520839e6913e08c6505f2dc4b72ba68decabe54eb027625ab17bf311a8bbdda109ab6b196913eb52d9e4a681c3f562dca0054e220740d8352947250f326cedab24adf1de55254291c03f77d316ef40b9bccc318dd017f86fe2970a1ee97ff908c645256612ae2d2e72227afa56853c12bfa6ff01716b8874fff073e1be1b3393ce9e9c31b149f8fe8f91c9d1f949207c0c6097862b17a1d16cb91c5f2af3dc8d3d7815f8df0ab39fcd9ba474baf0c98d767508c0c0a718f8f212fe3f4ff7dbe3afbc3fdfe07f921977d');
INSERT INTO public.clock VALUES
	(1, 29921, 1798226216046, 0, 29921);
INSERT INTO public.codes VALUES
	('6URS4B5J'),
	('NDZ8E93PBXZM'),
	('HZ2RNMGT'),
	('2EJ5KEHGTDPR'),
	('NWYR9VSY'),
	('5VPE65K262RQ'),
	('KKK9R864'),
	('EJT5NJFSHK5J'),
	('D3GUH3PE'),
	('9RUT76UK2T53'),
	('U2WEHQB7'),
	('PXAPTTTVE737'),
	('N7S2B2KR'),
	('ETZBYN7N3NUQ'),
	('Z2TSNDB7'),
	('AM9MYP7W5KWR'),
	('9FF3VRR8'),
	('Z5J38J23JKK8'),
	('EUAZEDAD'),
	('4X8ETPHAYBZB'),
	('CEZVQXY7'),
	('9TJG7VE3VX6S'),
	('KZTJESWK'),
	('22C33TT3ME8U'),
	('PGUXX9E8'),
	('HUUUBJ5HBM4W'),
	('ASKSAQWW'),
	('HEWQP7CDAKK9'),
	('9JDFZJYG'),
	('NPKFUFVVZ2C6'),
	('UPJEACFD'),
	('THX26XP3CRTJ');
INSERT INTO public.device_keys VALUES
	('ed65de31b91432d114989c6749e55115', '6URS4B5J', '88d5d90bddd9d6eef0dafc9ce41c1e3b'),
	('7930f771c46724c0e76efa68f0316c9b', '6URS4B5J', '4f4592ca1e0bd8546599e548a5bd246d'),
	('851462f2ead2d385c7e56d6e13c4439d', 'HZ2RNMGT', 'eb724e7056a6138971f3f45f7d2774ec'),
	('cbf40886527524516acd3691eef51263', 'HZ2RNMGT', 'f6e5721a5eecf48ff622521a9703b919');
INSERT INTO public.devices VALUES
	('ed65de31b91432d114989c6749e55115', '1f5775e6180b43c61df3967350798645', '', true, 1000000, 1000000, false),
	('7930f771c46724c0e76efa68f0316c9b', 'd6c4cf69f7d66d51768164cf71571ce5', '', true, 1000000, 1000000, false),
	('851462f2ead2d385c7e56d6e13c4439d', 'aaa681a92ccac63d3accbb7bcfffdc90', '', true, 1210600000, 1210600000, false),
	('cbf40886527524516acd3691eef51263', '87af5ee879624431f342cf5feea6484c', '', true, 1210600000, 1210600000, false),
	('72cbf732952871f7e4f43e36d1b5bbf8', '9737e090a08477a36e079f1bad67e6f4', '', false, 1297323000, 1297323000, false),
	('80532661530a2e1e824a2131d755f54e', '9737e090a08477a36e079f1bad67e6f4', '', false, 1297323000, 1297323000, false),
	('14dc23e52e70c2db4021878a76d959a1', '4fde2e166ea8f7938699eb88fa31040d', '', false, 1297323000, 1297323000, false);
INSERT INTO public.entries VALUES
	('6URS4B5J', 1, 3389611427558784585, 1798226186421, '{"format":1,"at":1000000,"by":-1,"command":{"do":"open","watch":"NDZ8E93PBXZM","game":"da-luigi","rules":1,"options":{"edition":"basic"},"name":"Zo\u00eb","key":"88d5d90bddd9d6eef0dafc9ce41c1e3b","settings":{"pace":"days"}}}'),
	('6URS4B5J', 2, 3389611427558784586, 1798226186511, '{"format":1,"at":1000000,"by":-1,"command":{"do":"add_key","key":"88d5d90bddd9d6eef0dafc9ce41c1e3b","new":"bdeb4074d696f5e3d936192e2891c5b7"}}'),
	('6URS4B5J', 3, 3389611427558784587, 1798226186556, '{"format":1,"at":1000000,"by":-1,"command":{"do":"join","name":"Micha\u0142","sit":true,"key":"4f4592ca1e0bd8546599e548a5bd246d","keep_result":false}}'),
	('6URS4B5J', 4, 3389611427558784588, 1798226186568, '{"format":1,"at":1000000,"by":-1,"command":{"do":"add_key","key":"4f4592ca1e0bd8546599e548a5bd246d","new":"2cff5221ed288cae8854e3e3aba84a38"}}'),
	('6URS4B5J', 5, 3389611427558784589, 1798226186586, '{"format":1,"at":1000000,"by":0,"command":{"do":"start","first_seat":0,"seed":"b2e5a33a963b818be7c852469b42698e","whim":"799b2e90bbfbdf24ee14c5e1fe251673","solo":false}}'),
	('6URS4B5J', 6, 3389611427558784590, 1798226186599, '{"format":1,"at":1210600000,"by":-1,"command":{"do":"mark_silent","due":1210600000}}'),
	('6URS4B5J', 7, 3389611427558784591, 1798226186620, '{"format":1,"at":1210600000,"by":-1,"command":{"do":"note_visit","member":1}}'),
	('6URS4B5J', 8, 3389611427558784592, 1798226186627, '{"format":1,"at":1210600000,"by":-1,"command":{"do":"pass_hosting","absent":0,"heir":1,"returns":true}}'),
	('6URS4B5J', 9, 3389611427558784593, 1798226186636, '{"format":1,"at":1210600000,"by":1,"command":{"do":"stand_in","member":0}}'),
	('6URS4B5J', 10, 3389611427558784594, 1798226186650, '{"format":1,"at":1210600000,"by":0,"command":{"do":"come_back"}}'),
	('6URS4B5J', 11, 3389611427558784595, 1798226186652, '{"format":1,"at":1210600000,"by":-1,"command":{"do":"return_hosting","member":0}}'),
	('HZ2RNMGT', 1, 3389611427558784596, 1798226186840, '{"format":1,"at":1210600000,"by":-1,"command":{"do":"open","watch":"2EJ5KEHGTDPR","game":"millesime","rules":1,"options":{},"name":"Zo\u00eb","key":"eb724e7056a6138971f3f45f7d2774ec","settings":{"pace":"days","turn_seconds":86400}}}'),
	('HZ2RNMGT', 2, 3389611427558784597, 1798226186877, '{"format":1,"at":1210600000,"by":-1,"command":{"do":"add_key","key":"eb724e7056a6138971f3f45f7d2774ec","new":"ab4fe670a04c5ce59cfa118cb05c709d"}}'),
	('HZ2RNMGT', 3, 3389611427558784598, 1798226186917, '{"format":1,"at":1210600000,"by":-1,"command":{"do":"join","name":"Micha\u0142","sit":true,"key":"f6e5721a5eecf48ff622521a9703b919","keep_result":false}}'),
	('HZ2RNMGT', 4, 3389611427558784599, 1798226186980, '{"format":1,"at":1210600000,"by":-1,"command":{"do":"add_key","key":"f6e5721a5eecf48ff622521a9703b919","new":"8c1e618bb81a06ae13761bf405a93396"}}'),
	('HZ2RNMGT', 5, 3389611427558784600, 1798226187002, '{"format":1,"at":1210600000,"by":0,"command":{"do":"start","first_seat":0,"seed":"9e808d88a8349a584791950ae13cd5a2","whim":"aa76585b50fb91142c0b7dca9094a47d","solo":false}}'),
	('HZ2RNMGT', 6, 3389611427558784601, 1798226187030, '{"format":1,"at":1210600000,"by":1,"command":{"do":"plan","choices":{"never_transfer":true}}}'),
	('HZ2RNMGT', 7, 3389611427558784602, 1798226187048, '{"format":1,"at":1279720000,"by":-1,"command":{"do":"remind","due":1275400000}}'),
	('HZ2RNMGT', 8, 3389611427558784603, 1798226187113, '{"format":1,"at":1297000000,"by":-1,"command":{"do":"bot_play","step":1,"seat":0,"played":0,"actions":[{"type":"bid","tiles":["champagne","pomerol"],"jokers":0}],"overdue":1297000000}}'),
	('HZ2RNMGT', 9, 3389611427558784604, 1798226187123, '{"format":1,"at":1297000000,"by":-1,"command":{"do":"bot_play","step":1,"seat":1,"played":0,"actions":[{"type":"bid","tiles":["champagne","pomerol"],"jokers":0}],"overdue":1297000000}}'),
	('NWYR9VSY', 1, 3389611427558784605, 1798226187150, '{"format":1,"at":1297000000,"by":-1,"command":{"do":"open","watch":"5VPE65K262RQ","game":"garcon","rules":1,"options":{"naming":"typed","hourglass_seconds":40,"reading_seconds":2},"name":"Zo\u00eb","key":"d31d822f36459bca6e96c3cc09382650"}}'),
	('NWYR9VSY', 2, 3389611427558784606, 1798226187217, '{"format":1,"at":1297000000,"by":-1,"command":{"do":"join","name":"Micha\u0142","sit":true,"key":"b43859c24c0ed7fbf5aeec0eb991e775","keep_result":false}}'),
	('NWYR9VSY', 3, 3389611427558784607, 1798226187252, '{"format":1,"at":1297000000,"by":-1,"command":{"do":"join","name":"L\u00e9a","sit":true,"key":"c936f64661f912f1ee92ed387a960892","keep_result":false}}'),
	('NWYR9VSY', 4, 3389611427558784608, 1798226187273, '{"format":1,"at":1297000000,"by":-1,"command":{"do":"join","name":"Jonas","sit":true,"key":"00befb452e1420ab042fee335b04e325","keep_result":false}}'),
	('NWYR9VSY', 5, 3389611427558784609, 1798226187282, '{"format":1,"at":1297000000,"by":0,"command":{"do":"put_cards","id":"children","cards":{"game":"garcon","built_in":"children"}}}'),
	('NWYR9VSY', 6, 3389611427558784610, 1798226187285, '{"format":1,"at":1297000000,"by":0,"command":{"do":"choose_game","game":"millesime","rules":1,"options":{}}}'),
	('NWYR9VSY', 7, 3389611427558784611, 1798226187297, '{"format":1,"at":1297000000,"by":0,"command":{"do":"set_options","options":{"rounds":2}}}'),
	('NWYR9VSY', 8, 3389611427558784612, 1798226187302, '{"format":1,"at":1297000000,"by":0,"command":{"do":"set_first","member":1}}'),
	('NWYR9VSY', 9, 3389611427558784613, 1798226187308, '{"format":1,"at":1297000000,"by":0,"command":{"do":"set_house","rules":{"hints":true,"turn_seconds":60,"bot_pace":"quick"}}}'),
	('NWYR9VSY', 10, 3389611427558784614, 1798226187317, '{"format":1,"at":1297000000,"by":0,"command":{"do":"name_table","name":"Chez Zo\u00eb"}}'),
	('NWYR9VSY', 11, 3389611427558784615, 1798226187331, '{"format":1,"at":1297000000,"by":1,"command":{"do":"rename","name":"Misiek"}}'),
	('NWYR9VSY', 12, 3389611427558784616, 1798226187340, '{"format":1,"at":1297000000,"by":0,"command":{"do":"unseat","member":2}}'),
	('NWYR9VSY', 13, 3389611427558784617, 1798226187345, '{"format":1,"at":1297000000,"by":2,"command":{"do":"sit","keep_result":true}}'),
	('NWYR9VSY', 14, 3389611427558784618, 1798226187348, '{"format":1,"at":1297000000,"by":2,"command":{"do":"leave"}}'),
	('NWYR9VSY', 15, 3389611427558784619, 1798226187356, '{"format":1,"at":1297000000,"by":0,"command":{"do":"remove","member":3}}'),
	('NWYR9VSY', 16, 3389611427558784620, 1798226187367, '{"format":1,"at":1297000000,"by":0,"command":{"do":"reseat","member":1,"seat":0}}'),
	('NWYR9VSY', 17, 3389611427558784621, 1798226187380, '{"format":1,"at":1297000000,"by":1,"command":{"do":"say","text":"Dzie\u0144 dobry \ud83c\udf77"}}'),
	('NWYR9VSY', 18, 3389611427558784622, 1798226187405, '{"format":1,"at":1297000000,"by":1,"command":{"do":"add_reactions","tallies":[{"reaction":"laugh","member":1,"count":1}]}}'),
	('NWYR9VSY', 19, 3389611427558784623, 1798226187423, '{"format":1,"at":1297000000,"by":1,"command":{"do":"offer_seat","handover":"c47a0484f684f9ea3e219aedb4a07e6e"}}'),
	('NWYR9VSY', 20, 3389611427558784624, 1798226187431, '{"format":1,"at":1297000000,"by":-1,"command":{"do":"move_seat","handover":"c47a0484f684f9ea3e219aedb4a07e6e","key":"1be3edbd2d4e51a47ba3f9de9db8cf3e"}}'),
	('NWYR9VSY', 21, 3389611427558784625, 1798226187441, '{"format":1,"at":1297000000,"by":0,"command":{"do":"start","first_seat":0,"seed":"211c3414c3e758331b01e16683c3d5ca","whim":"1d2b0e2a98bd9b5a2f81fc389a38ab51","solo":false}}'),
	('NWYR9VSY', 22, 3389611427558784626, 1798226187447, '{"format":1,"at":1297000000,"by":0,"command":{"do":"pause"}}'),
	('NWYR9VSY', 23, 3389611427558784627, 1798226187449, '{"format":1,"at":1297000000,"by":0,"command":{"do":"resume"}}'),
	('NWYR9VSY', 24, 3389611427558784628, 1798226187458, '{"format":1,"at":1297000000,"by":0,"command":{"do":"wind_up","step":1}}'),
	('NWYR9VSY', 25, 3389611427558784629, 1798226187473, '{"format":1,"at":1297000000,"by":0,"command":{"do":"to_lobby","step":1}}'),
	('NWYR9VSY', 26, 3389611427558784630, 1798226187499, '{"format":1,"at":1297000000,"by":0,"command":{"do":"make_host","member":1}}'),
	('KKK9R864', 1, 3389611427558784631, 1798226187582, '{"format":1,"at":1297000000,"by":-1,"command":{"do":"open","watch":"EJT5NJFSHK5J","game":"garcon","rules":1,"options":{"naming":"pictures","hourglass_seconds":40,"reading_seconds":1,"garcons":4,"bills":"open"},"name":"Zo\u00eb","key":"77e7700c63470ee37acb77cf3a1e9ca7"}}'),
	('KKK9R864', 2, 3389611427558784632, 1798226187595, '{"format":1,"at":1297000000,"by":0,"command":{"do":"put_cards","id":"9ca57a96074b84ff1a6459cad3e89412","cards":{"game":"garcon","name":"Chez nous","language":"es","cards":[["manzana","1.50","",""],["pl\u00e1tano","2.00","",""],["naranja","2.50","",""],["queso","3.00","",""],["pollo","3.50","",""],["arroz","4.00","",""],["huevo","4.50","",""],["leche","5.00","",""],["agua","5.50","",""],["pescado","6.00","",""],["zanahoria","6.50","",""],["helado","7.00","",""]]}}}'),
	('KKK9R864', 3, 3389611427558784633, 1798226187617, '{"format":1,"at":1297000000,"by":-1,"command":{"do":"join","name":"Micha\u0142","sit":true,"key":"e8ae9921233a09464218dc25d74dc55d","keep_result":false}}'),
	('KKK9R864', 4, 3389611427558784634, 1798226187635, '{"format":1,"at":1297000000,"by":-1,"command":{"do":"join","name":"L\u00e9a","sit":true,"key":"6d15175bfa5ec686042d2e606f1d65ab","keep_result":false}}'),
	('KKK9R864', 5, 3389611427558784635, 1798226187652, '{"format":1,"at":1297000000,"by":0,"command":{"do":"start","first_seat":0,"seed":"23fa9b592803463be34ca46c35ea7ddd","whim":"27633741233c5dd1169a806dc697490d","solo":false}}'),
	('KKK9R864', 6, 3389611427558784636, 1798226187691, '{"format":1,"at":1297000000,"by":0,"command":{"do":"play","step":1,"actions":[{"type":"order"}]},"id":"2a00c9b512f84663b642fd0dfdb64a99","digest":"d031b9bfa6d19e81"}'),
	('KKK9R864', 7, 3389611427558784637, 1798226187706, '{"format":1,"at":1297001000,"by":-1,"command":{"do":"time_up","step":2,"deadline":1297001000}}'),
	('KKK9R864', 8, 3389611427558784638, 1798226187735, '{"format":1,"at":1297001000,"by":1,"command":{"do":"play","step":3,"actions":[{"type":"challenge"}]},"id":"7b9f50509a294a5886e5f889c18506bc","digest":"3d2227dbee2b20be"}'),
	('KKK9R864', 9, 3389611427558784639, 1798226187763, '{"format":1,"at":1297001000,"by":2,"command":{"do":"play","step":4,"actions":[{"type":"pick","item":"d8"}]},"id":"f7756adbd6004138aed864901b0534b9","digest":"2511c2e59e22df41"}'),
	('KKK9R864', 10, 3389611427558784640, 1798226187803, '{"format":1,"at":1297001000,"by":2,"command":{"do":"play","step":4,"actions":[{"type":"pick","item":"d12"}]},"id":"b5d793222fdf4d6c8f31d6c848af1e4c","digest":"f4aae0db6199b1d4"}'),
	('KKK9R864', 11, 3389611427558784641, 1798226187835, '{"format":1,"at":1297001000,"by":0,"command":{"do":"play","step":4,"actions":[{"type":"pick","item":"d4"}]},"id":"19e973b0a5124406bc8b2d96dc46ade3","digest":"e6a218bd6b5879b0"}'),
	('KKK9R864', 12, 3389611427558784642, 1798226187876, '{"format":1,"at":1297001000,"by":2,"command":{"do":"play","step":4,"actions":[{"type":"pick","item":"d5"}]},"id":"1871eec67f8847dc9008630599f2f21b","digest":"80c5794d53a9560f"}'),
	('KKK9R864', 13, 3389611427558784643, 1798226187902, '{"format":1,"at":1297001000,"by":2,"command":{"do":"play","step":4,"actions":[{"type":"pick","item":"d4"}]},"id":"accaa8bf643f4b269fb5a880ac94907e","digest":"e6a218bd6b5879b0"}'),
	('KKK9R864', 14, 3389611427558784644, 1798226187929, '{"format":1,"at":1297001000,"by":2,"command":{"do":"play","step":4,"actions":[{"type":"pick","item":"d5"}]},"id":"ec66b109b46346d5b96207baee22ae2f","digest":"80c5794d53a9560f"}'),
	('KKK9R864', 15, 3389611427558784645, 1798226187961, '{"format":1,"at":1297001000,"by":2,"command":{"do":"play","step":4,"actions":[{"type":"pick","item":"d2"}]},"id":"d1265d83d25a4dc38f5634ab8dc3d6de","digest":"542d964510852a74"}'),
	('KKK9R864', 16, 3389611427558784646, 1798226188006, '{"format":1,"at":1297001000,"by":0,"command":{"do":"play","step":4,"actions":[{"type":"give_up"}]},"id":"a45f7ff3e94d4a089dcfd61b7bf25361","digest":"7f2fc2d2101c324f"}'),
	('KKK9R864', 17, 3389611427558784647, 1798226188024, '{"format":1,"at":1297003000,"by":-1,"command":{"do":"time_up","step":5,"deadline":1297003000}}'),
	('KKK9R864', 18, 3389611427558784648, 1798226188050, '{"format":1,"at":1297003000,"by":0,"command":{"do":"play","step":6,"actions":[{"type":"order"}]},"id":"7d4e1532fd00452689e2150804a1ec65","digest":"9858939818a80e06"}'),
	('KKK9R864', 19, 3389611427558784649, 1798226188070, '{"format":1,"at":1297004000,"by":-1,"command":{"do":"time_up","step":7,"deadline":1297004000}}'),
	('KKK9R864', 20, 3389611427558784650, 1798226188104, '{"format":1,"at":1297004000,"by":1,"command":{"do":"play","step":8,"actions":[{"type":"order"}]},"id":"2419bd3d8a464e58b7624a49e378da46","digest":"54cc4c26945be4db"}'),
	('KKK9R864', 21, 3389611427558784651, 1798226188133, '{"format":1,"at":1297004000,"by":1,"command":{"do":"play","step":9,"actions":[{"type":"pick","item":"d1"}]},"id":"b86f0b996c7549cc84439c543fe38248","digest":"43b397cdc870d5ff"}'),
	('KKK9R864', 22, 3389611427558784652, 1798226188154, '{"format":1,"at":1297006000,"by":-1,"command":{"do":"time_up","step":10,"deadline":1297006000}}'),
	('KKK9R864', 23, 3389611427558784653, 1798226188187, '{"format":1,"at":1297006000,"by":2,"command":{"do":"play","step":11,"actions":[{"type":"order"}]},"id":"8ef0ee9c1a564e449dfd718775011be8","digest":"130fa2395f03c03f"}'),
	('KKK9R864', 24, 3389611427558784654, 1798226188213, '{"format":1,"at":1297006000,"by":0,"command":{"do":"play","step":12,"actions":[{"type":"order"}]},"id":"7a7c02228dee42c287516b7022a39265","digest":"2239b85a1b5e5f5a"}'),
	('KKK9R864', 25, 3389611427558784655, 1798226188229, '{"format":1,"at":1297007000,"by":-1,"command":{"do":"time_up","step":13,"deadline":1297007000}}'),
	('KKK9R864', 26, 3389611427558784656, 1798226188265, '{"format":1,"at":1297007000,"by":1,"command":{"do":"play","step":14,"actions":[{"type":"challenge"}]},"id":"fd16f11da73140b8a649555ca7bff254","digest":"17ebf94b2236041a"}'),
	('KKK9R864', 27, 3389611427558784657, 1798226188313, '{"format":1,"at":1297007000,"by":2,"command":{"do":"play","step":15,"actions":[{"type":"give_up"}]},"id":"e53c87e3893845cf8a054572591e92b4","digest":"09665486c27d8daa"}'),
	('KKK9R864', 28, 3389611427558784658, 1798226188348, '{"format":1,"at":1297007000,"by":0,"command":{"do":"play","step":15,"actions":[{"type":"pick","item":"d7"}]},"id":"032d8a70b5bb4690a0e8ba5da8dfe1fb","digest":"89b98c365261b64a"}'),
	('KKK9R864', 29, 3389611427558784659, 1798226188380, '{"format":1,"at":1297007000,"by":0,"command":{"do":"play","step":15,"actions":[{"type":"pick","item":"d9"}]},"id":"da88e62a85114fdf84f7da76916b5337","digest":"74f071fe0ad9733b"}'),
	('KKK9R864', 30, 3389611427558784660, 1798226188399, '{"format":1,"at":1297009000,"by":-1,"command":{"do":"time_up","step":16,"deadline":1297009000}}'),
	('KKK9R864', 31, 3389611427558784661, 1798226188423, '{"format":1,"at":1297009000,"by":1,"command":{"do":"play","step":17,"actions":[{"type":"order"}]},"id":"4126bf00ca8d4df58db2e5b3f7847192","digest":"535da2fed7d35d5c"}'),
	('KKK9R864', 32, 3389611427558784662, 1798226188441, '{"format":1,"at":1297010000,"by":-1,"command":{"do":"time_up","step":18,"deadline":1297010000}}'),
	('KKK9R864', 33, 3389611427558784663, 1798226188472, '{"format":1,"at":1297010000,"by":2,"command":{"do":"play","step":19,"actions":[{"type":"challenge"}]},"id":"3ac1ada9f75e4f55ab1b60a27bb88800","digest":"8144db0d5d121981"}'),
	('KKK9R864', 34, 3389611427558784664, 1798226188513, '{"format":1,"at":1297010000,"by":0,"command":{"do":"play","step":20,"actions":[{"type":"pick","item":"d11"}]},"id":"3c3cc5460a5a4624a931d67315225c5d","digest":"f41bda02acbf504f"}'),
	('KKK9R864', 35, 3389611427558784665, 1798226188550, '{"format":1,"at":1297010000,"by":0,"command":{"do":"play","step":20,"actions":[{"type":"give_up"}]},"id":"3f4c341a95244405b79798b36ca9e2c1","digest":"97e5fc3441d65621"}'),
	('KKK9R864', 36, 3389611427558784666, 1798226188580, '{"format":1,"at":1297010000,"by":1,"command":{"do":"play","step":20,"actions":[{"type":"pick","item":"d6"}]},"id":"825afec514e3458d8bd7e107803bc5c6","digest":"ac69887b3d2e1e41"}'),
	('KKK9R864', 37, 3389611427558784667, 1798226188607, '{"format":1,"at":1297010000,"by":1,"command":{"do":"play","step":20,"actions":[{"type":"pick","item":"d3"}]},"id":"8d7fb21377a64638a0432516ec699ccc","digest":"c454de429890bb0c"}'),
	('KKK9R864', 38, 3389611427558784668, 1798226188635, '{"format":1,"at":1297010000,"by":1,"command":{"do":"play","step":20,"actions":[{"type":"pick","item":"d2"}]},"id":"4e98bf7055d84add90c4fc3f0ae5c2f3","digest":"07dfc19f08d69e78"}'),
	('KKK9R864', 39, 3389611427558784669, 1798226188672, '{"format":1,"at":1297010000,"by":1,"command":{"do":"play","step":20,"actions":[{"type":"pick","item":"d8"}]},"id":"8163445f66914fbe95bf0c1f3f107ebd","digest":"1dc1031760e4cfe1"}'),
	('KKK9R864', 40, 3389611427558784670, 1798226188695, '{"format":1,"at":1297010000,"by":1,"command":{"do":"play","step":20,"actions":[{"type":"pick","item":"d8"}]},"id":"939df83ea47b4d41a18d8377b9abed14","digest":"1dc1031760e4cfe1"}'),
	('KKK9R864', 41, 3389611427558784671, 1798226188737, '{"format":1,"at":1297010000,"by":1,"command":{"do":"play","step":20,"actions":[{"type":"give_up"}]},"id":"c4115b6251a244fcb2ad1be48102e323","digest":"97e5fc3441d65621"}'),
	('KKK9R864', 42, 3389611427558784672, 1798226188762, '{"format":1,"at":1297012000,"by":-1,"command":{"do":"time_up","step":21,"deadline":1297012000}}'),
	('KKK9R864', 43, 3389611427558784673, 1798226188794, '{"format":1,"at":1297012000,"by":1,"command":{"do":"play","step":22,"actions":[{"type":"order"}]},"id":"a599ea0b1e324ba3a4953c7ce1f27e3f","digest":"2e4c61674293c023"}'),
	('KKK9R864', 44, 3389611427558784674, 1798226188824, '{"format":1,"at":1297013000,"by":-1,"command":{"do":"time_up","step":23,"deadline":1297013000}}'),
	('KKK9R864', 45, 3389611427558784675, 1798226188859, '{"format":1,"at":1297013000,"by":2,"command":{"do":"play","step":24,"actions":[{"type":"challenge"}]},"id":"106d2b949a464872899f250df52b04d5","digest":"a24663c8f659bd99"}'),
	('KKK9R864', 46, 3389611427558784676, 1798226188905, '{"format":1,"at":1297013000,"by":1,"command":{"do":"play","step":25,"actions":[{"type":"pick","item":"d9"}]},"id":"3f0ec2bd474f4c4aacb8ef8d42492d08","digest":"bdfad37c07f735d7"}'),
	('KKK9R864', 47, 3389611427558784677, 1798226188944, '{"format":1,"at":1297013000,"by":0,"command":{"do":"play","step":25,"actions":[{"type":"pick","item":"d2"}]},"id":"12f7ad56716a450f890d2885f24d03d8","digest":"893ab80d6f892a81"}'),
	('KKK9R864', 48, 3389611427558784678, 1798226188984, '{"format":1,"at":1297013000,"by":0,"command":{"do":"play","step":25,"actions":[{"type":"pick","item":"d3"}]},"id":"58f5e6fd24314bb9b990453867c35dd2","digest":"f60b3b6c3c102541"}'),
	('KKK9R864', 49, 3389611427558784679, 1798226189025, '{"format":1,"at":1297013000,"by":1,"command":{"do":"play","step":25,"actions":[{"type":"pick","item":"d11"}]},"id":"587a7b447dd448b9b8408a32b36032e6","digest":"4921ebc6c21e0642"}'),
	('KKK9R864', 50, 3389611427558784680, 1798226189062, '{"format":1,"at":1297015000,"by":-1,"command":{"do":"time_up","step":26,"deadline":1297015000}}'),
	('KKK9R864', 51, 3389611427558784681, 1798226189093, '{"format":1,"at":1297015000,"by":2,"command":{"do":"play","step":27,"actions":[{"type":"order"}]},"id":"46312ad9c097447aad18905e993de084","digest":"b9fad1418f824542"}'),
	('KKK9R864', 52, 3389611427558784682, 1798226189110, '{"format":1,"at":1297016000,"by":-1,"command":{"do":"time_up","step":28,"deadline":1297016000}}'),
	('KKK9R864', 53, 3389611427558784683, 1798226189160, '{"format":1,"at":1297016000,"by":0,"command":{"do":"play","step":29,"actions":[{"type":"challenge"}]},"id":"c73cc1c4cd484f879e8026354c3ad926","digest":"2fb09862909e0d29"}'),
	('KKK9R864', 54, 3389611427558784684, 1798226189194, '{"format":1,"at":1297016000,"by":2,"command":{"do":"play","step":30,"actions":[{"type":"give_up"}]},"id":"b6dab913676e4808832eeff1899a3361","digest":"5e4ad8d6cc02a2f5"}'),
	('KKK9R864', 55, 3389611427558784685, 1798226189243, '{"format":1,"at":1297016000,"by":1,"command":{"do":"play","step":30,"actions":[{"type":"pick","item":"d3"}]},"id":"a49be01f70d146ce8d3a86754263bee3","digest":"d35bb050efc304c6"}'),
	('KKK9R864', 56, 3389611427558784686, 1798226189273, '{"format":1,"at":1297016000,"by":1,"command":{"do":"play","step":30,"actions":[{"type":"pick","item":"d9"}]},"id":"df34c45312544a7a9eae55822caf8fbd","digest":"8db406f5b71b307a"}'),
	('KKK9R864', 57, 3389611427558784687, 1798226189314, '{"format":1,"at":1297016000,"by":1,"command":{"do":"play","step":30,"actions":[{"type":"pick","item":"d1"}]},"id":"c329e3354a144072bc1ce375e361282e","digest":"48c640debae38ebe"}'),
	('KKK9R864', 58, 3389611427558784688, 1798226189344, '{"format":1,"at":1297016000,"by":1,"command":{"do":"play","step":30,"actions":[{"type":"pick","item":"d10"}]},"id":"7a761b28041b4d5fb64d4bc003d05ab6","digest":"54563cbc0759396d"}'),
	('KKK9R864', 59, 3389611427558784689, 1798226189389, '{"format":1,"at":1297016000,"by":1,"command":{"do":"play","step":30,"actions":[{"type":"give_up"}]},"id":"4f6ee4803de64cd881c864c79fe6496a","digest":"5e4ad8d6cc02a2f5"}'),
	('KKK9R864', 60, 3389611427558784690, 1798226189407, '{"format":1,"at":1297018000,"by":-1,"command":{"do":"time_up","step":31,"deadline":1297018000}}'),
	('KKK9R864', 61, 3389611427558784691, 1798226189445, '{"format":1,"at":1297018000,"by":2,"command":{"do":"play","step":32,"actions":[{"type":"order"}]},"id":"8c5c342c29f74c96b1a1bf88639183a8","digest":"0040dde54cbf8b7b"}'),
	('KKK9R864', 62, 3389611427558784692, 1798226189472, '{"format":1,"at":1297019000,"by":-1,"command":{"do":"time_up","step":33,"deadline":1297019000}}'),
	('KKK9R864', 63, 3389611427558784693, 1798226189524, '{"format":1,"at":1297019000,"by":0,"command":{"do":"play","step":34,"actions":[{"type":"challenge"}]},"id":"fbcc19383dca4960b2fde70302ab98dc","digest":"ef0d0eea64660a72"}'),
	('KKK9R864', 64, 3389611427558784694, 1798226189611, '{"format":1,"at":1297019000,"by":2,"command":{"do":"play","step":35,"actions":[{"type":"pick","item":"d5"}]},"id":"ac0fa6ed21f444e3b540c633e6fc6116","digest":"dfc6f10bbbd10074"}'),
	('KKK9R864', 65, 3389611427558784695, 1798226189645, '{"format":1,"at":1297019000,"by":2,"command":{"do":"play","step":35,"actions":[{"type":"pick","item":"d10"}]},"id":"c3e352b1f43e4637ad437defafd5aa5d","digest":"66452ad92fc8d8e1"}'),
	('KKK9R864', 66, 3389611427558784696, 1798226189694, '{"format":1,"at":1297019000,"by":1,"command":{"do":"play","step":35,"actions":[{"type":"pick","item":"d9"}]},"id":"f44b20ed8c1242a5ac297b876f3e65e0","digest":"0caf0eac89410739"}'),
	('KKK9R864', 67, 3389611427558784697, 1798226189726, '{"format":1,"at":1297019000,"by":1,"command":{"do":"play","step":35,"actions":[{"type":"pick","item":"d10"}]},"id":"01cc7f854b584e40a18b28bf2ff55542","digest":"66452ad92fc8d8e1"}'),
	('KKK9R864', 68, 3389611427558784698, 1798226189787, '{"format":1,"at":1297019000,"by":2,"command":{"do":"play","step":35,"actions":[{"type":"pick","item":"d5"}]},"id":"58b8e80a69444b3a97ec2519c2a8d202","digest":"dfc6f10bbbd10074"}'),
	('KKK9R864', 104, 3389611427558784734, 1798226191425, '{"format":1,"at":1297028000,"by":-1,"command":{"do":"time_up","step":49,"deadline":1297028000}}'),
	('KKK9R864', 69, 3389611427558784699, 1798226189830, '{"format":1,"at":1297019000,"by":2,"command":{"do":"play","step":35,"actions":[{"type":"pick","item":"d11"}]},"id":"61dbd7d68e884b2bb75d412380fa32b0","digest":"19b624e3f16eea8e"}'),
	('KKK9R864', 70, 3389611427558784700, 1798226189860, '{"format":1,"at":1297019000,"by":2,"command":{"do":"play","step":35,"actions":[{"type":"pick","item":"d8"}]},"id":"315d7d1d670c426f94f412ce7f25a059","digest":"9afa7b4bad925976"}'),
	('KKK9R864', 71, 3389611427558784701, 1798226189906, '{"format":1,"at":1297019000,"by":1,"command":{"do":"play","step":35,"actions":[{"type":"pick","item":"d6"}]},"id":"2e352d5f7b2a44ee8082c0b1accbfae9","digest":"7a633c18b9779177"}'),
	('KKK9R864', 72, 3389611427558784702, 1798226189936, '{"format":1,"at":1297021000,"by":-1,"command":{"do":"time_up","step":36,"deadline":1297021000}}'),
	('KKK9R864', 73, 3389611427558784703, 1798226189975, '{"format":1,"at":1297021000,"by":0,"command":{"do":"play","step":37,"actions":[{"type":"order"}]},"id":"10c4f9b6feb04b828517923387035579","digest":"69fbd118f62f61fa"}'),
	('KKK9R864', 74, 3389611427558784704, 1798226190021, '{"format":1,"at":1297021000,"by":1,"command":{"do":"play","step":38,"actions":[{"type":"order"}]},"id":"977c56fb58b548239ec4df48ae3d9dbb","digest":"edddbefcf0099729"}'),
	('KKK9R864', 75, 3389611427558784705, 1798226190046, '{"format":1,"at":1297022000,"by":-1,"command":{"do":"time_up","step":39,"deadline":1297022000}}'),
	('KKK9R864', 76, 3389611427558784706, 1798226190113, '{"format":1,"at":1297022000,"by":2,"command":{"do":"play","step":40,"actions":[{"type":"challenge"}]},"id":"78eca2881ab147f2830a485dae30f8c5","digest":"21b29f2173f5d00d"}'),
	('KKK9R864', 77, 3389611427558784707, 1798226190157, '{"format":1,"at":1297022000,"by":0,"command":{"do":"play","step":41,"actions":[{"type":"pick","item":"d11"}]},"id":"da3ecf55aff54d26a3cc8eb7496d29d9","digest":"4347656a60d71768"}'),
	('KKK9R864', 78, 3389611427558784708, 1798226190196, '{"format":1,"at":1297022000,"by":0,"command":{"do":"play","step":41,"actions":[{"type":"pick","item":"d8"}]},"id":"14c9e86ec95141c69af302ac3a365c75","digest":"7d705521fe90f594"}'),
	('KKK9R864', 79, 3389611427558784709, 1798226190242, '{"format":1,"at":1297022000,"by":1,"command":{"do":"play","step":41,"actions":[{"type":"pick","item":"d3"}]},"id":"ab1b9be8f3024ce3a570d05b206243bc","digest":"8870b36e4fa1e549"}'),
	('KKK9R864', 80, 3389611427558784710, 1798226190288, '{"format":1,"at":1297022000,"by":0,"command":{"do":"play","step":41,"actions":[{"type":"pick","item":"d9"}]},"id":"803a6daaf21b4f1fba0c70609f7a9d7b","digest":"c52b3c6d45b842e6"}'),
	('KKK9R864', 81, 3389611427558784711, 1798226190351, '{"format":1,"at":1297022000,"by":0,"command":{"do":"play","step":41,"actions":[{"type":"pick","item":"d11"}]},"id":"2843f6685e2f4a65a49dc59d13967159","digest":"4347656a60d71768"}'),
	('KKK9R864', 82, 3389611427558784712, 1798226190408, '{"format":1,"at":1297022000,"by":1,"command":{"do":"play","step":41,"actions":[{"type":"pick","item":"d6"}]},"id":"af80526a4f74433d8d9c9463338ccdb0","digest":"dad8f12bc626c73f"}'),
	('KKK9R864', 83, 3389611427558784713, 1798226190468, '{"format":1,"at":1297022000,"by":1,"command":{"do":"play","step":41,"actions":[{"type":"pick","item":"d4"}]},"id":"c6bb0cd549e24c63bdbb1e799ad8fff1","digest":"2fb07eed9c51ee38"}'),
	('KKK9R864', 84, 3389611427558784714, 1798226190513, '{"format":1,"at":1297022000,"by":1,"command":{"do":"play","step":41,"actions":[{"type":"pick","item":"d5"}]},"id":"05d0dedd966343c49beac506e5ef4015","digest":"7e7108f4e08c70dc"}'),
	('KKK9R864', 85, 3389611427558784715, 1798226190528, '{"format":1,"at":1297024000,"by":-1,"command":{"do":"time_up","step":42,"deadline":1297024000}}'),
	('KKK9R864', 86, 3389611427558784716, 1798226190585, '{"format":1,"at":1297024000,"by":2,"command":{"do":"play","step":43,"actions":[{"type":"order"}]},"id":"355ebf67e00645a1b8b6e7db6ba87770","digest":"6bb1284a6a5f8598"}'),
	('KKK9R864', 87, 3389611427558784717, 1798226190614, '{"format":1,"at":1297025000,"by":-1,"command":{"do":"time_up","step":44,"deadline":1297025000}}'),
	('KKK9R864', 88, 3389611427558784718, 1798226190656, '{"format":1,"at":1297025000,"by":0,"command":{"do":"play","step":45,"actions":[{"type":"order"}]},"id":"dc127c697ac14803b1b623b70a6f37e0","digest":"079eaf2d7ba92cc7"}'),
	('KKK9R864', 89, 3389611427558784719, 1798226190690, '{"format":1,"at":1297026000,"by":-1,"command":{"do":"time_up","step":46,"deadline":1297026000}}'),
	('KKK9R864', 90, 3389611427558784720, 1798226190731, '{"format":1,"at":1297026000,"by":1,"command":{"do":"play","step":47,"actions":[{"type":"challenge"}]},"id":"c92db27bd4fe426ead62d761d18a9f5d","digest":"b6b32a3af912be1b"}'),
	('KKK9R864', 91, 3389611427558784721, 1798226190782, '{"format":1,"at":1297026000,"by":0,"command":{"do":"play","step":48,"actions":[{"type":"pick","item":"d8"}]},"id":"af25be52261d45adb3fe763c43c5b0f9","digest":"6f37adfd088b71ef"}'),
	('KKK9R864', 92, 3389611427558784722, 1798226190821, '{"format":1,"at":1297026000,"by":2,"command":{"do":"play","step":48,"actions":[{"type":"pick","item":"d7"}]},"id":"24ffee0b637040cab05b3ea28605385b","digest":"71298453f3ac0a35"}'),
	('KKK9R864', 93, 3389611427558784723, 1798226190872, '{"format":1,"at":1297026000,"by":0,"command":{"do":"play","step":48,"actions":[{"type":"pick","item":"d4"}]},"id":"1d0d0c2735274a9196a6d15f02544dc4","digest":"cf59381ae400f513"}'),
	('KKK9R864', 94, 3389611427558784724, 1798226190915, '{"format":1,"at":1297026000,"by":0,"command":{"do":"play","step":48,"actions":[{"type":"pick","item":"d10"}]},"id":"cf503164fa474f7e9a9db5a35ac7f97c","digest":"3c54315cb477cff8"}'),
	('KKK9R864', 95, 3389611427558784725, 1798226190973, '{"format":1,"at":1297026000,"by":0,"command":{"do":"play","step":48,"actions":[{"type":"pick","item":"d11"}]},"id":"04e21c7b653349a9a33bdd8c56011397","digest":"8232f63426b4cd71"}'),
	('KKK9R864', 96, 3389611427558784726, 1798226191017, '{"format":1,"at":1297026000,"by":0,"command":{"do":"play","step":48,"actions":[{"type":"pick","item":"d9"}]},"id":"c9128ae375d546fba61f96e70cbf1aa2","digest":"223eface37ff3568"}'),
	('KKK9R864', 97, 3389611427558784727, 1798226191085, '{"format":1,"at":1297026000,"by":2,"command":{"do":"play","step":48,"actions":[{"type":"pick","item":"d5"}]},"id":"6feb33bc578348338655c9e8b80debac","digest":"800fa351f2dbcf69"}'),
	('KKK9R864', 98, 3389611427558784728, 1798226191131, '{"format":1,"at":1297026000,"by":2,"command":{"do":"play","step":48,"actions":[{"type":"pick","item":"d7"}]},"id":"b447bde44b4d403fb8e4dca56dde2aff","digest":"71298453f3ac0a35"}'),
	('KKK9R864', 99, 3389611427558784729, 1798226191179, '{"format":1,"at":1297026000,"by":0,"command":{"do":"play","step":48,"actions":[{"type":"pick","item":"d12"}]},"id":"b8749cd4223c4844b15e193c4a3d3c4f","digest":"81e7aafbd0c898a5"}'),
	('KKK9R864', 100, 3389611427558784730, 1798226191228, '{"format":1,"at":1297026000,"by":2,"command":{"do":"play","step":48,"actions":[{"type":"pick","item":"d6"}]},"id":"dca1a23d2eee45d8874d833779008d59","digest":"48303d280a263af0"}'),
	('KKK9R864', 101, 3389611427558784731, 1798226191276, '{"format":1,"at":1297026000,"by":2,"command":{"do":"play","step":48,"actions":[{"type":"pick","item":"d9"}]},"id":"b28d22cd804a4707b9ddd4a421ddaa67","digest":"223eface37ff3568"}'),
	('KKK9R864', 102, 3389611427558784732, 1798226191335, '{"format":1,"at":1297026000,"by":2,"command":{"do":"play","step":48,"actions":[{"type":"pick","item":"d5"}]},"id":"31b26db7dbc545eea309ed3bd5d2b4d0","digest":"800fa351f2dbcf69"}'),
	('KKK9R864', 103, 3389611427558784733, 1798226191389, '{"format":1,"at":1297026000,"by":2,"command":{"do":"play","step":48,"actions":[{"type":"pick","item":"d4"}]},"id":"8eedc2d9763843f48d7202417ace21ed","digest":"cf59381ae400f513"}'),
	('KKK9R864', 105, 3389611427558784735, 1798226191453, '{"format":1,"at":1297028000,"by":0,"command":{"do":"play","step":50,"actions":[{"type":"order"}]},"id":"880acfd74b6e4f6390effa143d8b9580","digest":"6fc3acd23a5c74f4"}'),
	('KKK9R864', 106, 3389611427558784736, 1798226191481, '{"format":1,"at":1297029000,"by":-1,"command":{"do":"time_up","step":51,"deadline":1297029000}}'),
	('KKK9R864', 107, 3389611427558784737, 1798226191514, '{"format":1,"at":1297029000,"by":1,"command":{"do":"play","step":52,"actions":[{"type":"order"}]},"id":"12d8c35888d442618517731ef5d8dba3","digest":"1060be45e6775be0"}'),
	('KKK9R864', 108, 3389611427558784738, 1798226191539, '{"format":1,"at":1297030000,"by":-1,"command":{"do":"time_up","step":53,"deadline":1297030000}}'),
	('NWYR9VSY', 27, 3389611427558784739, 1798226191540, '{"format":1,"at":1297030000,"by":-1,"command":{"do":"pass_hosting","absent":1,"heir":0,"returns":true}}'),
	('KKK9R864', 109, 3389611427558784740, 1798226191577, '{"format":1,"at":1297030000,"by":2,"command":{"do":"play","step":54,"actions":[{"type":"challenge"}]},"id":"25342e84f5eb42cd9aec7d58ebf7b6b3","digest":"d2fa6b76d3069ee9"}'),
	('KKK9R864', 110, 3389611427558784741, 1798226191611, '{"format":1,"at":1297030000,"by":0,"command":{"do":"play","step":55,"actions":[{"type":"pick","item":"d12"}]},"id":"e736665a987b4a7d92ec5f14d0665a4f","digest":"6ce674e17cc1f0d3"}'),
	('KKK9R864', 111, 3389611427558784742, 1798226191644, '{"format":1,"at":1297030000,"by":0,"command":{"do":"play","step":55,"actions":[{"type":"pick","item":"d8"}]},"id":"c0c3d36ebd1c4d268dfa367f978bf601","digest":"f1552eb373a4be3c"}'),
	('KKK9R864', 112, 3389611427558784743, 1798226191677, '{"format":1,"at":1297030000,"by":1,"command":{"do":"play","step":55,"actions":[{"type":"pick","item":"d9"}]},"id":"7640ba20de20463f8ba95d3812eda788","digest":"b096c8e6988d6433"}'),
	('KKK9R864', 113, 3389611427558784744, 1798226191713, '{"format":1,"at":1297030000,"by":0,"command":{"do":"play","step":55,"actions":[{"type":"pick","item":"d6"}]},"id":"7881ebb0bcba4c238244dd113dcffb1b","digest":"2c1674e659b2a5bc"}'),
	('KKK9R864', 114, 3389611427558784745, 1798226191776, '{"format":1,"at":1297030000,"by":1,"command":{"do":"play","step":55,"actions":[{"type":"pick","item":"d9"}]},"id":"26f01b4d265a47db8a67ee1e9dd3bb13","digest":"b096c8e6988d6433"}'),
	('KKK9R864', 115, 3389611427558784746, 1798226191826, '{"format":1,"at":1297030000,"by":0,"command":{"do":"play","step":55,"actions":[{"type":"pick","item":"d7"}]},"id":"8bf915338106498a837399cd4227489c","digest":"12e1dabdd6c04afc"}'),
	('KKK9R864', 116, 3389611427558784747, 1798226191877, '{"format":1,"at":1297030000,"by":0,"command":{"do":"play","step":55,"actions":[{"type":"pick","item":"d8"}]},"id":"869139de0ee14a108981208381ea0c6a","digest":"f1552eb373a4be3c"}'),
	('KKK9R864', 117, 3389611427558784748, 1798226191926, '{"format":1,"at":1297030000,"by":0,"command":{"do":"play","step":55,"actions":[{"type":"pick","item":"d2"}]},"id":"e65cc109187f4698acacd1063866ed35","digest":"79a72b1cd041b253"}'),
	('KKK9R864', 118, 3389611427558784749, 1798226191954, '{"format":1,"at":1297032000,"by":-1,"command":{"do":"time_up","step":56,"deadline":1297032000}}'),
	('KKK9R864', 119, 3389611427558784750, 1798226192000, '{"format":1,"at":1297032000,"by":2,"command":{"do":"play","step":57,"actions":[{"type":"order"}]},"id":"1858b7a229ec49e38908c8294239c836","digest":"687fd567b586e814"}'),
	('KKK9R864', 120, 3389611427558784751, 1798226192028, '{"format":1,"at":1297032000,"by":1,"command":{"do":"ready"}}'),
	('KKK9R864', 121, 3389611427558784752, 1798226192041, '{"format":1,"at":1297032000,"by":0,"command":{"do":"start","first_seat":0,"seed":"57188586f185dace049f6beaa0f7d1b7","whim":"466644082f7899564ea76527185df6cc","solo":false}}'),
	('KKK9R864', 122, 3389611427558784753, 1798226192083, '{"format":1,"at":1297032000,"by":0,"command":{"do":"play","step":60,"actions":[{"type":"order"}]},"id":"0e00c80097dc48c5a9db6fb644277827","digest":"32fc88f57dbaab23"}'),
	('KKK9R864', 123, 3389611427558784754, 1798226192115, '{"format":1,"at":1297032000,"by":1,"command":{"do":"play","step":61,"actions":[{"type":"order"}]},"id":"23979ef41bd34d9294d4d5ef4f16cc8c","digest":"8a77e86532863c2d"}'),
	('KKK9R864', 124, 3389611427558784755, 1798226192138, '{"format":1,"at":1297033000,"by":-1,"command":{"do":"time_up","step":62,"deadline":1297033000}}'),
	('KKK9R864', 125, 3389611427558784756, 1798226192185, '{"format":1,"at":1297033000,"by":2,"command":{"do":"play","step":63,"actions":[{"type":"order"}]},"id":"2ddf108c796f466a98c14403fb4b2c4d","digest":"c65c656f4fc3f282"}'),
	('KKK9R864', 126, 3389611427558784757, 1798226192215, '{"format":1,"at":1297034000,"by":-1,"command":{"do":"time_up","step":64,"deadline":1297034000}}'),
	('KKK9R864', 127, 3389611427558784758, 1798226192254, '{"format":1,"at":1297034000,"by":0,"command":{"do":"play","step":65,"actions":[{"type":"challenge"}]},"id":"224c36aead4046adad99cdb1447b9844","digest":"42372b93aab5542b"}'),
	('D3GUH3PE', 1, 3389611427558784759, 1798226192366, '{"format":1,"at":1297034000,"by":-1,"command":{"do":"open","watch":"9RUT76UK2T53","game":"da-luigi","rules":1,"options":{"edition":"basic","guests":5,"scores":"open"},"name":"Zo\u00eb","key":"6b60eb5e47c21d529abb2927729ebd67"}}'),
	('D3GUH3PE', 2, 3389611427558784760, 1798226192387, '{"format":1,"at":1297034000,"by":0,"command":{"do":"put_cards","id":"f1a65edcbb73cff7cd3e15595cb2be2e","cards":{"game":"da-luigi","name":"Chez nous","language":"es","cards":[["10","pizza","0",""],["20","pizza","1",""],["30","pizza","2",""],["40","pizza","3",""],["50","pizza","4",""],["60","pizza","5",""],["10","pizza","6",""],["20","pizza","7",""],["30","pizza","8",""],["40","pizza","0",""],["50","pizza","1",""],["60","pizza","2",""],["10","pizza","3",""],["20","pizza","4",""],["30","pizza","5",""],["40","pizza","6",""],["50","pizza","7",""],["60","pizza","8",""],["10","pizza","0",""],["20","pizza","1",""],["30","pizza","2",""],["40","pizza","3",""],["50","pizza","4",""],["60","pizza","5",""],["10","pizza","6",""],["20","pizza","7",""],["30","pizza","8",""],["40","pizza","0",""],["50","pizza","1",""],["60","pizza","2",""],["10","pizza","3",""],["20","pizza","4",""],["30","pizza","5",""],["40","pizza","6",""],["50","pizza","7",""],["60","pizza","8",""],["10","pizza","0",""],["20","pizza","1",""],["30","pizza","2",""],["40","pizza","3",""],["50","pizza","4",""],["60","pizza","5",""],["10","pizza","6",""],["20","pizza","7",""],["30","pizza","8",""],["40","pizza","0",""],["50","pizza","1",""],["60","pizza","2",""]]}}}'),
	('D3GUH3PE', 3, 3389611427558784761, 1798226192423, '{"format":1,"at":1297034000,"by":-1,"command":{"do":"join","name":"Micha\u0142","sit":true,"key":"bc1bea2d77654f63cafcd05404942597","keep_result":false}}'),
	('D3GUH3PE', 4, 3389611427558784762, 1798226192442, '{"format":1,"at":1297034000,"by":-1,"command":{"do":"join","name":"L\u00e9a","sit":true,"key":"19f440f08d175c74e0e28b71c39ca03d","keep_result":false}}'),
	('D3GUH3PE', 5, 3389611427558784763, 1798226192479, '{"format":1,"at":1297034000,"by":0,"command":{"do":"start","first_seat":0,"seed":"758fa6aac5c32d6e96d9dc4d70ee384c","whim":"03739f6c0352573b9a5a011c62933ef2","solo":false}}'),
	('D3GUH3PE', 6, 3389611427558784764, 1798226192517, '{"format":1,"at":1297034000,"by":0,"command":{"do":"play","step":1,"actions":[{"type":"buy","row":1,"stall":2}]},"id":"7d767aa889ba4fe8a5e06bfba00916e9","digest":"fd12a5f5cca42ec6"}'),
	('D3GUH3PE', 7, 3389611427558784765, 1798226192548, '{"format":1,"at":1297034000,"by":1,"command":{"do":"play","step":2,"actions":[{"type":"welcome"}]},"id":"abe28718abd84ab89ed792a5fa6e2f4b","digest":"1a603410eca87f05"}'),
	('D3GUH3PE', 8, 3389611427558784766, 1798226192574, '{"format":1,"at":1297034000,"by":1,"command":{"do":"play","step":3,"actions":[{"type":"seat","seat":2}]},"id":"541324c02c43465296e7a629ca43b272","digest":"8097d109f4bb036b"}'),
	('D3GUH3PE', 9, 3389611427558784767, 1798226192601, '{"format":1,"at":1297034000,"by":1,"command":{"do":"play","step":4,"actions":[{"type":"seat","seat":1}]},"id":"6f8fdc41969c49fc8004cb46be472b5a","digest":"ed66110993e10321"}'),
	('D3GUH3PE', 10, 3389611427558784768, 1798226192631, '{"format":1,"at":1297034000,"by":1,"command":{"do":"play","step":5,"actions":[{"type":"seat","seat":0}]},"id":"87535009428d45c2b720bccbb6df6465","digest":"6ec7d4fa85cb9e2c"}'),
	('D3GUH3PE', 11, 3389611427558784769, 1798226192675, '{"format":1,"at":1297034000,"by":2,"command":{"do":"play","step":6,"actions":[{"type":"buy","row":4,"stall":3}]},"id":"72474faa25e848c38af124b2c31beee5","digest":"ca4f37bae946c683"}'),
	('D3GUH3PE', 12, 3389611427558784770, 1798226192705, '{"format":1,"at":1297034000,"by":2,"command":{"do":"play","step":7,"actions":[{"type":"push","minutes":60}]},"id":"8c165b5ed4e54703accca5beac793400","digest":"fe297d1f78fdb9a5"}'),
	('D3GUH3PE', 13, 3389611427558784771, 1798226192726, '{"format":1,"at":1297034000,"by":2,"command":{"do":"play","step":8,"actions":[{"type":"push","minutes":40}]},"id":"9e0ae72f96234841b726298a5f3054e3","digest":"f6540bb6541a7fd4"}'),
	('D3GUH3PE', 14, 3389611427558784772, 1798226192759, '{"format":1,"at":1297034000,"by":2,"command":{"do":"play","step":9,"actions":[{"type":"push","minutes":20}]},"id":"f870b6ce3bbe443db7cbf9d68db12e2b","digest":"6ece92ab3014a7f3"}'),
	('D3GUH3PE', 15, 3389611427558784773, 1798226192793, '{"format":1,"at":1297034000,"by":0,"command":{"do":"play","step":10,"actions":[{"type":"buy","row":1,"stall":1}]},"id":"3aba50ba530a46749de1398aecf046c1","digest":"b2c790b4cb43bc3b"}'),
	('D3GUH3PE', 16, 3389611427558784774, 1798226192823, '{"format":1,"at":1297034000,"by":1,"command":{"do":"play","step":11,"actions":[{"type":"buy","row":3,"stall":1}]},"id":"fb7fb1847ffa4cf2bd9c86ca67022a5c","digest":"c9c98c81a4a755e6"}'),
	('D3GUH3PE', 17, 3389611427558784775, 1798226192860, '{"format":1,"at":1297034000,"by":1,"command":{"do":"play","step":12,"actions":[{"type":"push","minutes":40}]},"id":"80e2760770c74dfb89b724a1f4c593a3","digest":"bb277e53d46cdc11"}'),
	('D3GUH3PE', 18, 3389611427558784776, 1798226192899, '{"format":1,"at":1297034000,"by":1,"command":{"do":"play","step":13,"actions":[{"type":"push","minutes":60}]},"id":"a263ad163b3b417d9d927bacd597c8bf","digest":"337c0032c25a1dd8"}'),
	('D3GUH3PE', 19, 3389611427558784777, 1798226192941, '{"format":1,"at":1297034000,"by":1,"command":{"do":"play","step":14,"actions":[{"type":"serve","good":"pizza","minutes":30}]},"id":"2643e9ba2e5a4a9289406580782e9c66","digest":"89d6481edc99b6d0"}'),
	('D3GUH3PE', 20, 3389611427558784778, 1798226192975, '{"format":1,"at":1297034000,"by":2,"command":{"do":"play","step":15,"actions":[{"type":"buy","row":4,"stall":1}]},"id":"2bc10903e6bd41a197e289b47d9473ba","digest":"a640f47a4dff2cae"}'),
	('D3GUH3PE', 21, 3389611427558784779, 1798226193002, '{"format":1,"at":1297034000,"by":2,"command":{"do":"play","step":16,"actions":[{"type":"push","minutes":50}]},"id":"78afa63f4c114519a03a364bca8dc047","digest":"53b88baabd916d18"}'),
	('D3GUH3PE', 22, 3389611427558784780, 1798226193032, '{"format":1,"at":1297034000,"by":2,"command":{"do":"play","step":17,"actions":[{"type":"push","minutes":30}]},"id":"1c7341e0817c47bca8da9b120aa06c9d","digest":"aab7e36ee1a69568"}'),
	('D3GUH3PE', 23, 3389611427558784781, 1798226193082, '{"format":1,"at":1297034000,"by":2,"command":{"do":"play","step":18,"actions":[{"type":"push","minutes":40}]},"id":"15dfcb4311ec40308f5c11eb4c22202e","digest":"2093ed0a2eb0c188"}'),
	('D3GUH3PE', 24, 3389611427558784782, 1798226193114, '{"format":1,"at":1297034000,"by":0,"command":{"do":"play","step":19,"actions":[{"type":"buy","row":3,"stall":3}]},"id":"2fb38cf19a7b4189a0c0dceecd7db1c6","digest":"71c4580e89e2259c"}'),
	('D3GUH3PE', 25, 3389611427558784783, 1798226193152, '{"format":1,"at":1297034000,"by":0,"command":{"do":"play","step":20,"actions":[{"type":"push","minutes":30}]},"id":"a36c0906b5af434eb199e1769185661b","digest":"904ec436d979c7a0"}'),
	('D3GUH3PE', 26, 3389611427558784784, 1798226193190, '{"format":1,"at":1297034000,"by":0,"command":{"do":"play","step":21,"actions":[{"type":"push","minutes":20}]},"id":"54895fe691e448ecb6ecbc9653ebd385","digest":"b92b455f9bc85d12"}'),
	('D3GUH3PE', 27, 3389611427558784785, 1798226193229, '{"format":1,"at":1297034000,"by":1,"command":{"do":"play","step":22,"actions":[{"type":"welcome"}]},"id":"49d32ec585f842eeb07661bbc9dee20d","digest":"c3eaa92162dad0dd"}'),
	('D3GUH3PE', 28, 3389611427558784786, 1798226193271, '{"format":1,"at":1297034000,"by":1,"command":{"do":"play","step":23,"actions":[{"type":"seat","seat":0}]},"id":"7117d3b6ba1740dc90223b3882ac8e3f","digest":"ba6aa15f8d7c9414"}'),
	('D3GUH3PE', 29, 3389611427558784787, 1798226193325, '{"format":1,"at":1297034000,"by":1,"command":{"do":"play","step":24,"actions":[{"type":"seat","seat":1}]},"id":"4b5c98c5279c486882d7809d24033e9b","digest":"5ba4b21810734271"}'),
	('D3GUH3PE', 30, 3389611427558784788, 1798226193377, '{"format":1,"at":1297034000,"by":1,"command":{"do":"play","step":25,"actions":[{"type":"seat","seat":1}]},"id":"5cce2110cc1744378e3d0a166195d104","digest":"4af4e88b52f38e7b"}'),
	('D3GUH3PE', 31, 3389611427558784789, 1798226193410, '{"format":1,"at":1297034000,"by":2,"command":{"do":"play","step":26,"actions":[{"type":"buy","row":4,"stall":2}]},"id":"4b1e7af8b5c2497cb81280dcedec4517","digest":"beb083966858fb65"}'),
	('D3GUH3PE', 32, 3389611427558784790, 1798226193467, '{"format":1,"at":1297034000,"by":2,"command":{"do":"play","step":27,"actions":[{"type":"push","minutes":30}]},"id":"56b82461f09d46bc942c505e641b0241","digest":"88a8fb9fcb5adc44"}'),
	('D3GUH3PE', 33, 3389611427558784791, 1798226193521, '{"format":1,"at":1297034000,"by":2,"command":{"do":"play","step":28,"actions":[{"type":"push","minutes":50}]},"id":"c7f42879b1374d53931f705d33e94611","digest":"4844d2dde6614977"}'),
	('D3GUH3PE', 34, 3389611427558784792, 1798226193559, '{"format":1,"at":1297034000,"by":2,"command":{"do":"play","step":29,"actions":[{"type":"push","minutes":40}]},"id":"8dc46eb14e354738b18d2826027b124b","digest":"8d178a96cb0710ae"}'),
	('D3GUH3PE', 35, 3389611427558784793, 1798226193609, '{"format":1,"at":1297034000,"by":2,"command":{"do":"play","step":30,"actions":[{"type":"serve","good":"pizza","minutes":30}]},"id":"aac5688551dd4b2b84095fa0c66c978e","digest":"6ee7a20f4b007807"}'),
	('D3GUH3PE', 36, 3389611427558784794, 1798226193653, '{"format":1,"at":1297034000,"by":0,"command":{"do":"play","step":31,"actions":[{"type":"buy","row":4,"stall":3}]},"id":"259db564ecf84de29fb00810fc40db7c","digest":"14ed7e9cdcbc3d11"}'),
	('D3GUH3PE', 37, 3389611427558784795, 1798226193688, '{"format":1,"at":1297034000,"by":0,"command":{"do":"play","step":32,"actions":[{"type":"push","minutes":60}]},"id":"b0feea75512c4b6c9141541f875ba7a6","digest":"67e91870f134bdc7"}'),
	('D3GUH3PE', 38, 3389611427558784796, 1798226193724, '{"format":1,"at":1297034000,"by":0,"command":{"do":"play","step":33,"actions":[{"type":"push","minutes":50}]},"id":"ebc2f09a72cf45449af38584d8624423","digest":"d37889cfa181b226"}'),
	('D3GUH3PE', 39, 3389611427558784797, 1798226193764, '{"format":1,"at":1297034000,"by":0,"command":{"do":"play","step":34,"actions":[{"type":"push","minutes":30}]},"id":"35c7fd13fab54afa9ffe3d8a9e6a4972","digest":"4ece3e3e33d6acb8"}'),
	('D3GUH3PE', 40, 3389611427558784798, 1798226193802, '{"format":1,"at":1297034000,"by":1,"command":{"do":"play","step":35,"actions":[{"type":"buy","row":3,"stall":2}]},"id":"cb9c24a270c24ba491207e2f2318dc59","digest":"de59829a690bd509"}'),
	('D3GUH3PE', 41, 3389611427558784799, 1798226193837, '{"format":1,"at":1297034000,"by":1,"command":{"do":"play","step":36,"actions":[{"type":"push","minutes":30}]},"id":"c873864f342f466d98f200c837055b73","digest":"b10abc2e2975987c"}'),
	('D3GUH3PE', 42, 3389611427558784800, 1798226193883, '{"format":1,"at":1297034000,"by":1,"command":{"do":"play","step":37,"actions":[{"type":"push","minutes":10}]},"id":"a75fb732271d412dbad919ab564cdd2e","digest":"04794be7b27e0484"}'),
	('D3GUH3PE', 43, 3389611427558784801, 1798226193924, '{"format":1,"at":1297034000,"by":2,"command":{"do":"play","step":38,"actions":[{"type":"buy","row":2,"stall":2}]},"id":"d496615c3f874b44bc506fb8a57e591a","digest":"484ce7e9930f51b8"}'),
	('D3GUH3PE', 44, 3389611427558784802, 1798226193973, '{"format":1,"at":1297034000,"by":2,"command":{"do":"play","step":39,"actions":[{"type":"push","minutes":10}]},"id":"3db326fc6e6b4d8b9f30612e6cf5703b","digest":"2c7b7b041ccbe943"}'),
	('D3GUH3PE', 45, 3389611427558784803, 1798226194013, '{"format":1,"at":1297034000,"by":0,"command":{"do":"play","step":40,"actions":[{"type":"buy","row":2,"stall":3}]},"id":"9a91caf5ddbf426ba417aed0d30dc8a3","digest":"5af02aa24c310cad"}'),
	('D3GUH3PE', 46, 3389611427558784804, 1798226194070, '{"format":1,"at":1297034000,"by":0,"command":{"do":"play","step":41,"actions":[{"type":"push","minutes":20}]},"id":"15b4d3de72ba421cb24c6237503dea33","digest":"06bd8e1760c43047"}'),
	('D3GUH3PE', 47, 3389611427558784805, 1798226194108, '{"format":1,"at":1297034000,"by":1,"command":{"do":"play","step":42,"actions":[{"type":"buy","row":2,"stall":1}]},"id":"e49c4f249522461a882d3d768ff74774","digest":"388bc945d5bb5f10"}'),
	('D3GUH3PE', 48, 3389611427558784806, 1798226194139, '{"format":1,"at":1297034000,"by":1,"command":{"do":"play","step":43,"actions":[{"type":"push","minutes":40}]},"id":"c4a348fa31dd4e6a9ae5a774e7edbe74","digest":"cec98cbd9c5e1629"}'),
	('D3GUH3PE', 49, 3389611427558784807, 1798226194178, '{"format":1,"at":1297034000,"by":2,"command":{"do":"play","step":44,"actions":[{"type":"welcome"}]},"id":"81a9a33d694046839bbf27acf6b2aa04","digest":"ae4386422604d6b9"}'),
	('D3GUH3PE', 50, 3389611427558784808, 1798226194212, '{"format":1,"at":1297034000,"by":2,"command":{"do":"play","step":45,"actions":[{"type":"seat","seat":0}]},"id":"a363c0f1565f41f09f0425b926f1553c","digest":"d381c852f0694833"}'),
	('D3GUH3PE', 51, 3389611427558784809, 1798226194245, '{"format":1,"at":1297034000,"by":2,"command":{"do":"play","step":46,"actions":[{"type":"seat","seat":1}]},"id":"9ac64846eefd4d5696e573e08b5a0587","digest":"7e87b5e3442f7d41"}'),
	('D3GUH3PE', 52, 3389611427558784810, 1798226194281, '{"format":1,"at":1297034000,"by":0,"command":{"do":"play","step":47,"actions":[{"type":"buy","row":4,"stall":2}]},"id":"271aa85d37e9456db396e1c188fb8142","digest":"327bd6646cda6396"}'),
	('D3GUH3PE', 53, 3389611427558784811, 1798226194321, '{"format":1,"at":1297034000,"by":0,"command":{"do":"play","step":48,"actions":[{"type":"push","minutes":60}]},"id":"ad20fcc007a644ae9e4085a14e817187","digest":"743f86479e5393bb"}'),
	('D3GUH3PE', 54, 3389611427558784812, 1798226194385, '{"format":1,"at":1297034000,"by":0,"command":{"do":"play","step":49,"actions":[{"type":"push","minutes":50}]},"id":"b7ee1990c6634138b36609466a4362db","digest":"f0851198c989bc3f"}'),
	('D3GUH3PE', 55, 3389611427558784813, 1798226194426, '{"format":1,"at":1297034000,"by":0,"command":{"do":"play","step":50,"actions":[{"type":"push","minutes":40}]},"id":"ea9d9923094944b5a42f7c90357aaed5","digest":"7bf4ade77829db7b"}'),
	('D3GUH3PE', 56, 3389611427558784814, 1798226194466, '{"format":1,"at":1297034000,"by":1,"command":{"do":"play","step":51,"actions":[{"type":"buy","row":2,"stall":2}]},"id":"a15a89a116294345ac01ed74ef4955dc","digest":"810a6c21202436ec"}'),
	('D3GUH3PE', 57, 3389611427558784815, 1798226194526, '{"format":1,"at":1297034000,"by":1,"command":{"do":"play","step":52,"actions":[{"type":"push","minutes":30}]},"id":"e13ca7b1dfd144a592c42d1fcf230f64","digest":"40fb284144e0ccde"}'),
	('D3GUH3PE', 58, 3389611427558784816, 1798226194573, '{"format":1,"at":1297034000,"by":2,"command":{"do":"play","step":53,"actions":[{"type":"buy","row":1,"stall":3}]},"id":"09237184568948aba765b6e6f3591b67","digest":"72b282cf156ed7c0"}'),
	('D3GUH3PE', 59, 3389611427558784817, 1798226194618, '{"format":1,"at":1297034000,"by":0,"command":{"do":"play","step":54,"actions":[{"type":"welcome"}]},"id":"bc388aea87714a2fa48788c4d3127038","digest":"af9d209afbf1f56b"}'),
	('D3GUH3PE', 60, 3389611427558784818, 1798226194663, '{"format":1,"at":1297034000,"by":0,"command":{"do":"play","step":55,"actions":[{"type":"seat","seat":1}]},"id":"34f858b32d9d451bb1a1e2a0e8ec3d69","digest":"7e422f113298bfb3"}'),
	('D3GUH3PE', 61, 3389611427558784819, 1798226194699, '{"format":1,"at":1297034000,"by":0,"command":{"do":"play","step":56,"actions":[{"type":"seat","seat":2}]},"id":"8010f13adfff4f37923fa710c3191df7","digest":"404aa3a92bed5b75"}'),
	('D3GUH3PE', 62, 3389611427558784820, 1798226194726, '{"format":1,"at":1297034000,"by":1,"command":{"do":"play","step":57,"actions":[{"type":"buy","row":2,"stall":1}]},"id":"cd0aea01634d4da9ae66f2e6f4f00f9e","digest":"b98a07bd07cdb489"}'),
	('D3GUH3PE', 63, 3389611427558784821, 1798226194779, '{"format":1,"at":1297034000,"by":1,"command":{"do":"play","step":58,"actions":[{"type":"push","minutes":50}]},"id":"b1fb9323cfdb4fcfbc265046e24e625d","digest":"0186882744a9eeb2"}'),
	('D3GUH3PE', 64, 3389611427558784822, 1798226194821, '{"format":1,"at":1297034000,"by":2,"command":{"do":"play","step":59,"actions":[{"type":"buy","row":1,"stall":2}]},"id":"395b3ef2351043ada0a75eb0a8030be0","digest":"2ec2583d8ec5b98a"}'),
	('D3GUH3PE', 65, 3389611427558784823, 1798226194844, '{"format":1,"at":1297034000,"by":1,"command":{"do":"ready"}}'),
	('D3GUH3PE', 66, 3389611427558784824, 1798226194855, '{"format":1,"at":1297034000,"by":0,"command":{"do":"start","first_seat":0,"seed":"0f8f2d4e25333b8dd4597f6ba2932d6f","whim":"12e81ae3d4264c565035c0e66ca6b3cf","solo":false}}'),
	('D3GUH3PE', 67, 3389611427558784825, 1798226194902, '{"format":1,"at":1297034000,"by":0,"command":{"do":"play","step":62,"actions":[{"type":"buy","row":1,"stall":2}]},"id":"0157b86f7a5a4afe909bd82b0fe2e508","digest":"d73c0f7384f442ef"}'),
	('D3GUH3PE', 68, 3389611427558784826, 1798226194936, '{"format":1,"at":1297034000,"by":1,"command":{"do":"play","step":63,"actions":[{"type":"welcome"}]},"id":"69b34814e5ba4ab29a68bc12f5add772","digest":"5d5ed0c75b28b4f6"}'),
	('D3GUH3PE', 69, 3389611427558784827, 1798226194981, '{"format":1,"at":1297034000,"by":1,"command":{"do":"play","step":64,"actions":[{"type":"seat","seat":2}]},"id":"f0de1153f3e640c19f139428f0b3b0c8","digest":"b898f5397bf17d3a"}'),
	('D3GUH3PE', 70, 3389611427558784828, 1798226195017, '{"format":1,"at":1297034000,"by":1,"command":{"do":"play","step":65,"actions":[{"type":"seat","seat":1}]},"id":"a705c5dffce54ae5acdc8dede23ce730","digest":"bfb802af3dcc489e"}'),
	('D3GUH3PE', 71, 3389611427558784829, 1798226195055, '{"format":1,"at":1297034000,"by":1,"command":{"do":"play","step":66,"actions":[{"type":"seat","seat":0}]},"id":"36d5ff199d95429f92a21cd8675bb66f","digest":"f591539134e33b18"}'),
	('D3GUH3PE', 72, 3389611427558784830, 1798226195114, '{"format":1,"at":1297034000,"by":2,"command":{"do":"play","step":67,"actions":[{"type":"buy","row":4,"stall":3}]},"id":"d80e0b41d7634af68d382adeef323a1b","digest":"939a2140f0675547"}'),
	('U2WEHQB7', 1, 3389611427558784831, 1798226195154, '{"format":1,"at":1297034000,"by":-1,"command":{"do":"open","watch":"PXAPTTTVE737","game":"millesime","rules":1,"options":{"rounds":3,"black_bottle":"without"},"name":"Zo\u00eb","key":"ada65be1e541b3f82fd1092c6ea2db3e"}}'),
	('U2WEHQB7', 2, 3389611427558784832, 1798226195183, '{"format":1,"at":1297034000,"by":-1,"command":{"do":"join","name":"Micha\u0142","sit":true,"key":"f8307b5fbbbe1ab5f849955c5233edaa","keep_result":false}}'),
	('U2WEHQB7', 3, 3389611427558784833, 1798226195205, '{"format":1,"at":1297034000,"by":-1,"command":{"do":"join","name":"L\u00e9a","sit":true,"key":"487a346b2a0270777dd425674e5d104e","keep_result":false}}'),
	('U2WEHQB7', 4, 3389611427558784834, 1798226195227, '{"format":1,"at":1297034000,"by":0,"command":{"do":"start","first_seat":0,"seed":"c691b0d999b70f7f053e1e03d70c0491","whim":"5cf621ddfd62be7d2caf372a3a252a14","solo":false}}'),
	('U2WEHQB7', 5, 3389611427558784835, 1798226195284, '{"format":1,"at":1297034000,"by":2,"command":{"do":"play","step":1,"actions":[{"type":"bid","tiles":["beaujolais","sauternes"],"jokers":-2}]},"id":"23dd58f247b04895b67602d7fd91452d","digest":"51f1f3a88dacad10"}'),
	('U2WEHQB7', 6, 3389611427558784836, 1798226195341, '{"format":1,"at":1297034000,"by":1,"command":{"do":"play","step":1,"actions":[{"type":"bid","tiles":["muscadet","pomerol"],"jokers":-2}]},"id":"d1f34c5199f64872ac319050df6d11a2","digest":"151cdd5f7d8a9986"}'),
	('U2WEHQB7', 7, 3389611427558784837, 1798226195407, '{"format":1,"at":1297034000,"by":0,"command":{"do":"play","step":1,"actions":[{"type":"bid","tiles":["medoc","saumur"],"jokers":4}]},"id":"36f59372682d47ef960f604664603ece","digest":"3469b720f376117c"}'),
	('U2WEHQB7', 8, 3389611427558784838, 1798226195442, '{"format":1,"at":1297034000,"by":0,"command":{"do":"play","step":2,"actions":[{"type":"take","tiles":["medoc","saumur"]}]},"id":"92f2b58aea36434fb1e6bac926853e07","digest":"199d2fe6e13c7cd0"}'),
	('U2WEHQB7', 9, 3389611427558784839, 1798226195483, '{"format":1,"at":1297034000,"by":2,"command":{"do":"play","step":3,"actions":[{"type":"take","tiles":["beaujolais","muscadet"]}]},"id":"ec13f806e7324831890a459db8745c9e","digest":"c24215cad0de0bff"}'),
	('U2WEHQB7', 10, 3389611427558784840, 1798226195514, '{"format":1,"at":1297034000,"by":0,"command":{"do":"play","step":4,"actions":[{"type":"transfer","owner":0,"source":"saumur","target":"medoc"}]},"id":"f454af29145a49b9bc3e92b5296974a3","digest":"9662393387d34165"}'),
	('U2WEHQB7', 11, 3389611427558784841, 1798226195550, '{"format":1,"at":1297034000,"by":0,"command":{"do":"play","step":5,"actions":[{"type":"transfer","owner":1,"source":"sauternes","target":"sancerre"}]},"id":"1b57ada144ff4a6fa5efad22e26a4d56","digest":"cfa40ee1e47abe4d"}'),
	('U2WEHQB7', 12, 3389611427558784842, 1798226195591, '{"format":1,"at":1297034000,"by":0,"command":{"do":"play","step":6,"actions":[{"type":"transfer","owner":2,"source":"beaujolais","target":"sauternes"}]},"id":"f975adf0497b496c9dcb7da00e42ba54","digest":"887d319b31e275d7"}'),
	('U2WEHQB7', 13, 3389611427558784843, 1798226195653, '{"format":1,"at":1297034000,"by":0,"command":{"do":"play","step":7,"actions":[{"type":"transfer","owner":2,"source":"muscadet","target":"beaujolais"}]},"id":"d642dd9522304b3cbaaacb453bd53e4b","digest":"e12cce0655478985"}'),
	('U2WEHQB7', 14, 3389611427558784844, 1798226195690, '{"format":1,"at":1297034000,"by":2,"command":{"do":"play","step":8,"actions":[{"type":"transfer","owner":0,"source":"medoc","target":"champagne"}]},"id":"19a4efcaaf934da2a3aacd3a34d5da04","digest":"c2da31d8198ba01d"}'),
	('U2WEHQB7', 15, 3389611427558784845, 1798226195729, '{"format":1,"at":1297034000,"by":2,"command":{"do":"play","step":9,"actions":[{"type":"transfer","owner":2,"source":"beaujolais","target":"champagne"}]},"id":"62e6eb11c1604893a23b48c660a6d4b5","digest":"f628df5250b0d638"}'),
	('U2WEHQB7', 16, 3389611427558784846, 1798226195753, '{"format":1,"at":1297034000,"by":2,"command":{"do":"play","step":10,"actions":[{"type":"transfer","owner":2,"source":"champagne","target":"medoc"}]},"id":"fa8983d90a5f4a11bde4533e46ddc313","digest":"bb3d2595a0f11363"}'),
	('U2WEHQB7', 17, 3389611427558784847, 1798226195791, '{"format":1,"at":1297034000,"by":2,"command":{"do":"play","step":11,"actions":[{"type":"transfer","owner":0,"source":"medoc","target":"sancerre"}]},"id":"26e3ac7cf2d94fabb30b1a686d698017","digest":"5b5f369f8f5c1851"}'),
	('U2WEHQB7', 18, 3389611427558784848, 1798226195821, '{"format":1,"at":1297034000,"by":2,"command":{"do":"play","step":12,"actions":[{"type":"transfer","owner":2,"source":"medoc","target":"beaujolais"}]},"id":"fbca22674c284722a03ba9881e9d65c8","digest":"2d7806d2fbec4cfc"}'),
	('U2WEHQB7', 19, 3389611427558784849, 1798226195855, '{"format":1,"at":1297034000,"by":1,"command":{"do":"play","step":13,"actions":[{"type":"transfer","owner":1,"source":"sancerre","target":"champagne"}]},"id":"64c4accd5ba4403d85a4b19c6184a855","digest":"8b16e9026b3e7125"}'),
	('U2WEHQB7', 20, 3389611427558784850, 1798226195891, '{"format":1,"at":1297034000,"by":1,"command":{"do":"play","step":14,"actions":[{"type":"transfer","owner":0,"source":"sancerre","target":"chablis"}]},"id":"dc3b1d7966a743baac7fb41e39d47c68","digest":"43253b388cafbb1d"}'),
	('U2WEHQB7', 21, 3389611427558784851, 1798226195933, '{"format":1,"at":1297034000,"by":1,"command":{"do":"play","step":15,"actions":[{"type":"transfer","owner":1,"source":"champagne","target":"pomerol"}]},"id":"a63d75b9a29c452ab2b1fc8d85382460","digest":"666b7ad5791d3a89"}'),
	('U2WEHQB7', 22, 3389611427558784852, 1798226195968, '{"format":1,"at":1297034000,"by":1,"command":{"do":"play","step":16,"actions":[{"type":"transfer","owner":2,"source":"beaujolais","target":"saumur"}]},"id":"2e90c51da61642d7be7e9a091a85b1ce","digest":"8281c420e66803c8"}'),
	('U2WEHQB7', 23, 3389611427558784853, 1798226196005, '{"format":1,"at":1297034000,"by":1,"command":{"do":"play","step":17,"actions":[{"type":"transfer","owner":1,"source":"pomerol","target":"saumur"}]},"id":"262786269f764c36b08af7a7b3435bd5","digest":"43ef9c83dc48136d"}'),
	('U2WEHQB7', 24, 3389611427558784854, 1798226196051, '{"format":1,"at":1297034000,"by":1,"command":{"do":"play","step":18,"actions":[{"type":"bid","tiles":["muscadet","pomerol"],"jokers":-4}]},"id":"f68eb8dbf5814ff88fa8afa3a4bd31d6","digest":"cac8cfbb8c1c00fe"}'),
	('U2WEHQB7', 25, 3389611427558784855, 1798226196107, '{"format":1,"at":1297034000,"by":2,"command":{"do":"play","step":18,"actions":[{"type":"bid","tiles":["sancerre","sauternes"],"jokers":4}]},"id":"25be452024d24ad6925141ad55dd2211","digest":"9afdcc01f930567f"}'),
	('U2WEHQB7', 26, 3389611427558784856, 1798226196158, '{"format":1,"at":1297034000,"by":0,"command":{"do":"play","step":18,"actions":[{"type":"bid","tiles":["medoc","saumur"],"jokers":3}]},"id":"2bf11de4c9de4a97a61b4651179f9dd2","digest":"01ba56ffc008c06c"}'),
	('U2WEHQB7', 27, 3389611427558784857, 1798226196203, '{"format":1,"at":1297034000,"by":2,"command":{"do":"play","step":19,"actions":[{"type":"take","tiles":["muscadet","sancerre"]}]},"id":"e07d7c01f8ab429b926b4cfc60b97403","digest":"d28d2072a0bb4bac"}'),
	('U2WEHQB7', 28, 3389611427558784858, 1798226196248, '{"format":1,"at":1297034000,"by":0,"command":{"do":"play","step":20,"actions":[{"type":"take","tiles":["medoc","sauternes"]}]},"id":"f9142a2ce29d4f8181a7335a898b5400","digest":"5d901d9c1b6766bb"}'),
	('U2WEHQB7', 29, 3389611427558784859, 1798226196300, '{"format":1,"at":1297034000,"by":2,"command":{"do":"play","step":21,"actions":[{"type":"serve","column":1,"rows":[1,1]}]},"id":"9ad8cfe7bb514ce582a46f557987b99e","digest":"addcbd14596f8ade"}'),
	('U2WEHQB7', 30, 3389611427558784860, 1798226196347, '{"format":1,"at":1297034000,"by":2,"command":{"do":"play","step":22,"actions":[{"type":"chef","row":4}]},"id":"bb956817c96d47caa4ab72dda3997356","digest":"18180db716a81bfc"}'),
	('U2WEHQB7', 31, 3389611427558784861, 1798226196395, '{"format":1,"at":1297034000,"by":2,"command":{"do":"play","step":23,"actions":[{"type":"serve","column":2,"rows":[1,2]}]},"id":"5c0ec2f2bf5046439bea8a9c2bcf96c7","digest":"f4a8e353c7a1fdb1"}'),
	('U2WEHQB7', 32, 3389611427558784862, 1798226196441, '{"format":1,"at":1297034000,"by":2,"command":{"do":"play","step":24,"actions":[{"type":"chef","row":1}]},"id":"df214b1e4fce4fa1bbba2ef6f97bf87e","digest":"7c0b0082a2cb4ec9"}'),
	('U2WEHQB7', 33, 3389611427558784863, 1798226196490, '{"format":1,"at":1297034000,"by":1,"command":{"do":"play","step":25,"actions":[{"type":"bid","tiles":["sancerre","saumur"],"jokers":-1}]},"id":"2a48e800255e4227904ecb7085bb74ea","digest":"2db66a5b235a8555"}'),
	('U2WEHQB7', 34, 3389611427558784864, 1798226196548, '{"format":1,"at":1297034000,"by":0,"command":{"do":"play","step":25,"actions":[{"type":"bid","tiles":["pomerol","sauternes"],"jokers":0}]},"id":"a269579dc5724fed95ee31e1011db5d7","digest":"432c941377b88e2f"}'),
	('U2WEHQB7', 35, 3389611427558784865, 1798226196595, '{"format":1,"at":1297034000,"by":2,"command":{"do":"play","step":25,"actions":[{"type":"bid","tiles":["cidre","muscadet"],"jokers":0}]},"id":"fb5b1d86a1764cc5bccf551a1149ba24","digest":"729362d0306f93f5"}'),
	('U2WEHQB7', 36, 3389611427558784866, 1798226196651, '{"format":1,"at":1297034000,"by":0,"command":{"do":"play","step":26,"actions":[{"type":"take","tiles":["muscadet","sauternes"]}]},"id":"a2471457189a49e3a49428bfe23450a6","digest":"7d3e566f6a413eac"}'),
	('U2WEHQB7', 37, 3389611427558784867, 1798226196683, '{"format":1,"at":1297034000,"by":1,"command":{"do":"play","step":27,"actions":[{"type":"take","tiles":["pomerol","saumur"]}]},"id":"9cb36cbaffdf4347b20b8546b36e31e9","digest":"541f9af723c100fc"}'),
	('U2WEHQB7', 38, 3389611427558784868, 1798226196715, '{"format":1,"at":1297034000,"by":1,"command":{"do":"ready"}}'),
	('U2WEHQB7', 39, 3389611427558784869, 1798226196729, '{"format":1,"at":1297034000,"by":0,"command":{"do":"start","first_seat":0,"seed":"2612f192982a14e3d6f836bef63c758e","whim":"5c65b263cfc76b85b2ff0046768ff051","solo":false}}'),
	('U2WEHQB7', 40, 3389611427558784870, 1798226196801, '{"format":1,"at":1297034000,"by":2,"command":{"do":"play","step":30,"actions":[{"type":"bid","tiles":["beaujolais","sauternes"],"jokers":-2}]},"id":"bba32a72efa54188982e4b2610ce02b7","digest":"02a8bcf398e1806c"}'),
	('U2WEHQB7', 41, 3389611427558784871, 1798226196853, '{"format":1,"at":1297034000,"by":1,"command":{"do":"play","step":30,"actions":[{"type":"bid","tiles":["muscadet","pomerol"],"jokers":-2}]},"id":"0b37152b4827481ca336e9ca94f3fbaa","digest":"d126c9c869488ecb"}'),
	('U2WEHQB7', 42, 3389611427558784872, 1798226196922, '{"format":1,"at":1297034000,"by":0,"command":{"do":"play","step":30,"actions":[{"type":"bid","tiles":["medoc","saumur"],"jokers":4}]},"id":"3207215dc22445c19ca0076db691c067","digest":"e3f990eb2ed8da52"}'),
	('U2WEHQB7', 43, 3389611427558784873, 1798226196981, '{"format":1,"at":1297034000,"by":0,"command":{"do":"play","step":31,"actions":[{"type":"take","tiles":["medoc","saumur"]}]},"id":"b8e7f986ae064104af093746a70da847","digest":"2ba408ddffc4299f"}'),
	('U2WEHQB7', 44, 3389611427558784874, 1798226197027, '{"format":1,"at":1297034000,"by":2,"command":{"do":"play","step":32,"actions":[{"type":"take","tiles":["beaujolais","muscadet"]}]},"id":"7d3b45c0443942f3a2fa43cf0d2fa486","digest":"c1b06996e3d1879d"}'),
	('U2WEHQB7', 45, 3389611427558784875, 1798226197066, '{"format":1,"at":1297034000,"by":0,"command":{"do":"play","step":33,"actions":[{"type":"transfer","owner":0,"source":"saumur","target":"medoc"}]},"id":"a0a515478a2840f19e2487f38be775ac","digest":"58f8057bf904fe37"}'),
	('U2WEHQB7', 46, 3389611427558784876, 1798226197102, '{"format":1,"at":1297034000,"by":0,"command":{"do":"play","step":34,"actions":[{"type":"transfer","owner":1,"source":"sauternes","target":"sancerre"}]},"id":"32ea90411ffa4e24985b63335066d1c5","digest":"b3f67c016c7906c0"}'),
	('U2WEHQB7', 47, 3389611427558784877, 1798226197151, '{"format":1,"at":1297034000,"by":0,"command":{"do":"play","step":35,"actions":[{"type":"transfer","owner":2,"source":"beaujolais","target":"sauternes"}]},"id":"1e509e11c22c4d33a3b66277a7cb1be0","digest":"f0d2572144cb75c7"}'),
	('N7S2B2KR', 1, 3389611427558784878, 1798226197181, '{"format":1,"at":1297034000,"by":-1,"command":{"do":"open","watch":"ETZBYN7N3NUQ","game":"millesime","rules":1,"options":{},"name":"Zo\u00eb","key":"da1822dcff0e8c12c3db8becfbb2ba04"}}'),
	('N7S2B2KR', 2, 3389611427558784879, 1798226197229, '{"format":1,"at":1297034000,"by":-1,"command":{"do":"join","name":"Micha\u0142","sit":true,"key":"848b7d71ac88a38915049b1f9c161f15","keep_result":false}}'),
	('N7S2B2KR', 3, 3389611427558784880, 1798226197249, '{"format":1,"at":1297034000,"by":0,"command":{"do":"start","first_seat":0,"seed":"ac2f159412e76b4417e8a7e310666053","whim":"b0bcfe7becdf0a9523f14bccf25c23ec","solo":false}}'),
	('N7S2B2KR', 4, 3389611427558784881, 1798226197329, '{"format":1,"at":1297034000,"by":1,"command":{"do":"play","step":1,"actions":[{"type":"bid","tiles":["beaujolais","sauternes"],"jokers":-2}]},"id":"522a08d7492d4c459cbb57584aba765c","digest":"51f1f3a88dacad10"}'),
	('N7S2B2KR', 5, 3389611427558784882, 1798226197377, '{"format":1,"at":1297034000,"by":0,"command":{"do":"play","step":1,"actions":[{"type":"bid","tiles":["muscadet","pomerol"],"jokers":-2}]},"id":"ddaf7ae09ce842efbbdcdd53f12b79aa","digest":"151cdd5f7d8a9986"}'),
	('N7S2B2KR', 6, 3389611427558784883, 1798226197416, '{"format":1,"at":1297034000,"by":0,"command":{"do":"lodge","step":2,"on":true}}'),
	('Z2TSNDB7', 1, 3389611427558784884, 1798226197433, '{"format":1,"at":1297034000,"by":-1,"command":{"do":"open","watch":"AM9MYP7W5KWR","game":"da-luigi","rules":1,"options":{"edition":"basic"},"name":"Zo\u00eb","key":"3a565d91581c949ff16b1bfae8d76087"}}'),
	('Z2TSNDB7', 2, 3389611427558784885, 1798226197467, '{"format":1,"at":1297034000,"by":-1,"command":{"do":"join","name":"Micha\u0142","sit":true,"key":"3dd501a035ef8af48cbb17c96d103f7f","keep_result":false}}'),
	('Z2TSNDB7', 3, 3389611427558784886, 1798226197488, '{"format":1,"at":1297034000,"by":-1,"command":{"do":"join","name":"L\u00e9a","sit":true,"key":"4df214175277f2982b04dc95a1c87296","keep_result":false}}'),
	('Z2TSNDB7', 4, 3389611427558784887, 1798226197498, '{"format":1,"at":1297034000,"by":0,"command":{"do":"start","first_seat":0,"seed":"4d2d7f392f37e54644a5184e469bca34","whim":"171efaf7edb378395563c07781d0138e","solo":false}}'),
	('KKK9R864', 128, 3389611427558784888, 1798226197649, '{"format":1,"at":1297095000,"by":-1,"command":{"do":"time_up","step":66,"deadline":1297074000}}'),
	('Z2TSNDB7', 5, 3389611427558784889, 1798226198698, '{"format":1,"at":1297125000,"by":-1,"command":{"do":"pass_hosting","absent":0,"heir":1,"returns":true}}'),
	('Z2TSNDB7', 6, 3389611427558784890, 1798226198732, '{"format":1,"at":1297125000,"by":1,"command":{"do":"stand_in","member":0}}'),
	('Z2TSNDB7', 7, 3389611427558784891, 1798226198760, '{"format":1,"at":1297125000,"by":-1,"command":{"do":"open_claim","member":0,"key":"dd75bd23770171236f9f9b8ed2d5374b"}}'),
	('Z2TSNDB7', 8, 3389611427558784892, 1798226198778, '{"format":1,"at":1297125000,"by":1,"command":{"do":"end_claim","key":"dd75bd23770171236f9f9b8ed2d5374b","outcome":"refused"}}'),
	('Z2TSNDB7', 9, 3389611427558784893, 1798226198788, '{"format":1,"at":1297125000,"by":-1,"command":{"do":"open_claim","member":0,"key":"c802d98528d247100d1d862e65d8496c"}}'),
	('Z2TSNDB7', 10, 3389611427558784894, 1798226198816, '{"format":1,"at":1297125000,"by":1,"command":{"do":"vouch","key":"c802d98528d247100d1d862e65d8496c"}}'),
	('Z2TSNDB7', 11, 3389611427558784895, 1798226198828, '{"format":1,"at":1297125000,"by":2,"command":{"do":"grant_claim","key":"c802d98528d247100d1d862e65d8496c","approvers":[1,2],"due":null}}'),
	('Z2TSNDB7', 12, 3389611427558784896, 1798226198848, '{"format":1,"at":1297125000,"by":-1,"command":{"do":"withdraw_claim","key":"dd75bd23770171236f9f9b8ed2d5374b"}}'),
	('Z2TSNDB7', 13, 3389611427558784897, 1798226198871, '{"format":1,"at":1297125000,"by":-1,"command":{"do":"welcome_back","member":0}}'),
	('Z2TSNDB7', 14, 3389611427558784898, 1798226198924, '{"format":1,"at":1297125000,"by":-1,"command":{"do":"return_hosting","member":0}}'),
	('Z2TSNDB7', 15, 3389611427558784899, 1798226198952, '{"format":1,"at":1297125000,"by":-1,"command":{"do":"take_seat_back","key":"3a565d91581c949ff16b1bfae8d76087"}}'),
	('9FF3VRR8', 1, 3389611427558784900, 1798226199024, '{"format":1,"at":1297125000,"by":-1,"command":{"do":"open","watch":"Z5J38J23JKK8","game":"garcon","rules":1,"options":{"naming":"typed","hourglass_seconds":40,"reading_seconds":2},"name":"Zo\u00eb","key":"3ade353f01100dcf0cfadc21b094557e"}}'),
	('EUAZEDAD', 1, 3389611427558784901, 1798226199057, '{"format":1,"at":1297125000,"by":-1,"command":{"do":"open","watch":"4X8ETPHAYBZB","game":"garcon","rules":1,"options":{"naming":"pictures","hourglass_seconds":40,"reading_seconds":2,"garcons":1},"name":"Apprentice","key":"34365c03a485788546fb9ee5aa6c98ab"}}'),
	('EUAZEDAD', 2, 3389611427558784902, 1798226199070, '{"format":1,"at":1297125000,"by":0,"command":{"do":"add_bot","level":"easy","name":"Basile"}}'),
	('EUAZEDAD', 3, 3389611427558784903, 1798226199072, '{"format":1,"at":1297125000,"by":0,"command":{"do":"add_bot","level":"easy","name":"Colette"}}'),
	('EUAZEDAD', 4, 3389611427558784904, 1798226199074, '{"format":1,"at":1297125000,"by":0,"command":{"do":"start_from","first_seat":0,"seed":"00000000000000000000000000000242","whim":"6c8b1e01c4e58815beff2a1922d34b96","solo":true,"moves":[]}}'),
	('EUAZEDAD', 5, 3389611427558784905, 1798226199075, '{"format":1,"at":1297125000,"by":0,"command":{"do":"follow_guide"}}'),
	('EUAZEDAD', 6, 3389611427558784906, 1798226199075, '{"format":1,"at":1297125000,"by":0,"command":{"do":"set_house","rules":{"hints":true,"learning":true}}}'),
	('EUAZEDAD', 7, 3389611427558784907, 1798226199188, '{"format":1,"at":1297125000,"by":0,"command":{"do":"read_on","place":0}}'),
	('EUAZEDAD', 8, 3389611427558784908, 1798226199239, '{"format":1,"at":1297125000,"by":0,"command":{"do":"play","step":2,"actions":[{"type":"order"}]},"id":"387452dad7c84c8ebd6a4d4e05444044","digest":"4c1af46dc2fd3adf"}'),
	('EUAZEDAD', 9, 3389611427558784909, 1798226199271, '{"format":1,"at":1297125000,"by":0,"command":{"do":"read_on","place":2}}'),
	('EUAZEDAD', 10, 3389611427558784910, 1798226199284, '{"format":1,"at":1297126000,"by":-1,"command":{"do":"skip_timer","step":3}}'),
	('EUAZEDAD', 11, 3389611427558784911, 1798226199314, '{"format":1,"at":1297127000,"by":-1,"command":{"do":"bot_play","step":4,"seat":1,"played":0,"actions":[{"type":"order"}],"overdue":null}}'),
	('EUAZEDAD', 12, 3389611427558784912, 1798226199341, '{"format":1,"at":1297127000,"by":0,"command":{"do":"read_on","place":5}}'),
	('EUAZEDAD', 13, 3389611427558784913, 1798226199351, '{"format":1,"at":1297128000,"by":-1,"command":{"do":"skip_timer","step":5}}'),
	('EUAZEDAD', 14, 3389611427558784914, 1798226199372, '{"format":1,"at":1297128000,"by":0,"command":{"do":"leave_guide"}}'),
	('EUAZEDAD', 15, 3389611427558784915, 1798226199394, '{"format":1,"at":1297133000,"by":-1,"command":{"do":"bot_play","step":6,"seat":2,"played":0,"actions":[{"type":"order"}],"overdue":null}}'),
	('EUAZEDAD', 16, 3389611427558784916, 1798226199408, '{"format":1,"at":1297138000,"by":-1,"command":{"do":"time_up","step":7,"deadline":1297135000}}'),
	('EUAZEDAD', 17, 3389611427558784917, 1798226199429, '{"format":1,"at":1297138000,"by":0,"command":{"do":"play","step":8,"actions":[{"type":"order"}]},"id":"a96449197fc14ca6b02c1855ac076b91","digest":"54cc4c26945be4db"}'),
	('EUAZEDAD', 18, 3389611427558784918, 1798226199452, '{"format":1,"at":1297143000,"by":-1,"command":{"do":"time_up","step":9,"deadline":1297140000}}'),
	('EUAZEDAD', 19, 3389611427558784919, 1798226199466, '{"format":1,"at":1297148000,"by":-1,"command":{"do":"bot_play","step":10,"seat":1,"played":1,"actions":[{"type":"order"}],"overdue":null}}'),
	('EUAZEDAD', 20, 3389611427558784920, 1798226199489, '{"format":1,"at":1297153000,"by":-1,"command":{"do":"time_up","step":11,"deadline":1297150000}}'),
	('EUAZEDAD', 21, 3389611427558784921, 1798226199507, '{"format":1,"at":1297158000,"by":-1,"command":{"do":"bot_play","step":12,"seat":2,"played":1,"actions":[{"type":"challenge"}],"overdue":null}}'),
	('EUAZEDAD', 22, 3389611427558784922, 1798226199533, '{"format":1,"at":1297158000,"by":0,"command":{"do":"play","step":13,"actions":[{"type":"pick","item":"lemonade"}]},"id":"870fa265c32e4effabeed5bca9043f6c","digest":"b637461db2bd2a49"}'),
	('EUAZEDAD', 23, 3389611427558784923, 1798226199551, '{"format":1,"at":1297158000,"by":0,"command":{"do":"play","step":13,"actions":[{"type":"pick","item":"hot-dog"}]},"id":"f9dee918b3aa4ffca7f071f5bd230ac5","digest":"a0c8b9c40e862e10"}'),
	('EUAZEDAD', 24, 3389611427558784924, 1798226199566, '{"format":1,"at":1297158000,"by":0,"command":{"do":"play","step":13,"actions":[{"type":"pick","item":"orange"}]},"id":"0b3acc8e5f4d41459ea83243fb88a23c","digest":"f7ecf8eb977fedc4"}'),
	('EUAZEDAD', 25, 3389611427558784925, 1798226199614, '{"format":1,"at":1297158000,"by":0,"command":{"do":"play","step":13,"actions":[{"type":"pick","item":"doughnut"}]},"id":"376360fb7e224e79918bab1f1afa6e7e","digest":"556a648e0e416f87"}'),
	('EUAZEDAD', 26, 3389611427558784926, 1798226199645, '{"format":1,"at":1297158000,"by":0,"command":{"do":"play","step":13,"actions":[{"type":"pick","item":"sandwich"}]},"id":"6036c9a72a594704bc674f4af0f95c9a","digest":"471dbd34c6e9d7d6"}'),
	('EUAZEDAD', 27, 3389611427558784927, 1798226199676, '{"format":1,"at":1297168000,"by":-1,"command":{"do":"bot_play","step":13,"seat":1,"played":2,"actions":[{"type":"say","items":["salad"]}],"overdue":null}}'),
	('EUAZEDAD', 28, 3389611427558784928, 1798226199692, '{"format":1,"at":1297173000,"by":-1,"command":{"do":"bot_play","step":13,"seat":1,"played":3,"actions":[{"type":"say","items":["soup"]}],"overdue":null}}'),
	('EUAZEDAD', 29, 3389611427558784929, 1798226199713, '{"format":1,"at":1297178000,"by":-1,"command":{"do":"bot_play","step":13,"seat":1,"played":4,"actions":[{"type":"say","items":["tea"]}],"overdue":null}}'),
	('EUAZEDAD', 30, 3389611427558784930, 1798226199734, '{"format":1,"at":1297183000,"by":-1,"command":{"do":"bot_play","step":13,"seat":1,"played":5,"actions":[{"type":"give_up"}],"overdue":null}}'),
	('EUAZEDAD', 31, 3389611427558784931, 1798226199750, '{"format":1,"at":1297188000,"by":-1,"command":{"do":"bot_play","step":14,"seat":2,"played":2,"actions":[{"type":"deal","item":"chicken"}],"overdue":null}}'),
	('EUAZEDAD', 32, 3389611427558784932, 1798226199760, '{"format":1,"at":1297193000,"by":-1,"command":{"do":"time_up","step":15,"deadline":1297192000}}'),
	('EUAZEDAD', 33, 3389611427558784933, 1798226199775, '{"format":1,"at":1297198000,"by":-1,"command":{"do":"bot_play","step":16,"seat":1,"played":6,"actions":[{"type":"order"}],"overdue":null}}'),
	('EUAZEDAD', 34, 3389611427558784934, 1798226199784, '{"format":1,"at":1297203000,"by":-1,"command":{"do":"time_up","step":17,"deadline":1297200000}}'),
	('EUAZEDAD', 35, 3389611427558784935, 1798226199800, '{"format":1,"at":1297208000,"by":-1,"command":{"do":"bot_play","step":18,"seat":2,"played":3,"actions":[{"type":"order"}],"overdue":null}}'),
	('EUAZEDAD', 36, 3389611427558784936, 1798226199810, '{"format":1,"at":1297213000,"by":-1,"command":{"do":"time_up","step":19,"deadline":1297210000}}'),
	('EUAZEDAD', 37, 3389611427558784937, 1798226199838, '{"format":1,"at":1297213000,"by":0,"command":{"do":"play","step":20,"actions":[{"type":"order"}]},"id":"3ef9a07f9a824effadf029f286cd9148","digest":"396510219580d727"}'),
	('EUAZEDAD', 38, 3389611427558784938, 1798226199855, '{"format":1,"at":1297218000,"by":-1,"command":{"do":"time_up","step":21,"deadline":1297215000}}'),
	('EUAZEDAD', 39, 3389611427558784939, 1798226199867, '{"format":1,"at":1297223000,"by":-1,"command":{"do":"bot_play","step":22,"seat":1,"played":7,"actions":[{"type":"order"}],"overdue":null}}'),
	('EUAZEDAD', 40, 3389611427558784940, 1798226199878, '{"format":1,"at":1297228000,"by":-1,"command":{"do":"bot_play","step":23,"seat":1,"played":8,"actions":[{"type":"say","items":["sushi"]}],"overdue":null}}'),
	('EUAZEDAD', 41, 3389611427558784941, 1798226199887, '{"format":1,"at":1297233000,"by":-1,"command":{"do":"bot_play","step":23,"seat":1,"played":9,"actions":[{"type":"say","items":["fries"]}],"overdue":null}}'),
	('EUAZEDAD', 42, 3389611427558784942, 1798226199896, '{"format":1,"at":1297238000,"by":-1,"command":{"do":"bot_play","step":23,"seat":1,"played":10,"actions":[{"type":"say","items":["pretzel"]}],"overdue":null}}'),
	('EUAZEDAD', 43, 3389611427558784943, 1798226199908, '{"format":1,"at":1297243000,"by":-1,"command":{"do":"bot_play","step":24,"seat":1,"played":11,"actions":[{"type":"gift","item":"sushi","seat":2}],"overdue":null}}'),
	('EUAZEDAD', 44, 3389611427558784944, 1798226199919, '{"format":1,"at":1297248000,"by":-1,"command":{"do":"bot_play","step":25,"seat":1,"played":12,"actions":[{"type":"gift","item":"fries","seat":0}],"overdue":null}}'),
	('EUAZEDAD', 45, 3389611427558784945, 1798226199929, '{"format":1,"at":1297253000,"by":-1,"command":{"do":"bot_play","step":26,"seat":1,"played":13,"actions":[{"type":"gift","item":"pretzel","seat":2}],"overdue":null}}'),
	('EUAZEDAD', 46, 3389611427558784946, 1798226199939, '{"format":1,"at":1297253000,"by":0,"command":{"do":"full_game","first_seat":null,"seed":"66cf61fa8fea893a60ea256a47d6f1a4","whim":"c46737a3303a001bba061d117deb6b08","solo":true,"options":{"naming":"typed","hourglass_seconds":40,"reading_seconds":2}}}'),
	('CEZVQXY7', 1, 3389611427558784947, 1798226199953, '{"format":1,"at":1297253000,"by":-1,"command":{"do":"open","watch":"9TJG7VE3VX6S","game":"millesime","rules":1,"options":{"rounds":2},"name":"Zo\u00eb","key":"1e342d8f61b3b2b2997a62d633915db6","settings":{"bot_pace":"instant"}}}'),
	('CEZVQXY7', 2, 3389611427558784948, 1798226199973, '{"format":1,"at":1297253000,"by":0,"command":{"do":"add_bot","level":"easy","name":"Basile"}}'),
	('CEZVQXY7', 3, 3389611427558784949, 1798226199976, '{"format":1,"at":1297253000,"by":0,"command":{"do":"start","first_seat":null,"seed":"b552fafb0adf17767e9a1e49b8091deb","whim":"a8ddf2e43baac33a98c19bed6315082b","solo":true}}'),
	('CEZVQXY7', 4, 3389611427558784950, 1798226199986, '{"format":1,"at":1297253000,"by":-1,"command":{"do":"bot_play","step":1,"seat":1,"played":0,"actions":[{"type":"bid","tiles":["chablis","medoc"],"jokers":3}],"overdue":null}}'),
	('CEZVQXY7', 5, 3389611427558784951, 1798226200008, '{"format":1,"at":1297253000,"by":0,"command":{"do":"play","step":1,"actions":[{"type":"bid","tiles":["beaujolais","beaujolais"],"jokers":-7}]},"id":"403ac3d18acf47cbb15490161fa658ab","digest":"3b34cac533b33a30"}'),
	('CEZVQXY7', 6, 3389611427558784952, 1798226200015, '{"format":1,"at":1297253000,"by":-1,"command":{"do":"bot_play","step":2,"seat":1,"played":1,"actions":[{"type":"take","tiles":["beaujolais","chablis"]}],"overdue":null}}'),
	('CEZVQXY7', 7, 3389611427558784953, 1798226200021, '{"format":1,"at":1297253000,"by":0,"command":{"do":"take_move_back"}}'),
	('CEZVQXY7', 8, 3389611427558784954, 1798226200058, '{"format":1,"at":1297253000,"by":0,"command":{"do":"play","step":4,"actions":[{"type":"bid","tiles":["chablis","saumur"],"jokers":0}]},"id":"d6b3f69ccc2f448d99f02eb31caf76d9","digest":"63ca0f74047097e5"}'),
	('CEZVQXY7', 9, 3389611427558784955, 1798226200069, '{"format":1,"at":1297253000,"by":-1,"command":{"do":"bot_play","step":5,"seat":1,"played":2,"actions":[{"type":"take","tiles":["medoc","saumur"]}],"overdue":null}}'),
	('CEZVQXY7', 10, 3389611427558784956, 1798226200075, '{"format":1,"at":1297253000,"by":-1,"command":{"do":"bot_play","step":6,"seat":1,"played":3,"actions":[{"type":"transfer","owner":1,"source":"medoc","target":"muscadet"}],"overdue":null}}'),
	('CEZVQXY7', 11, 3389611427558784957, 1798226200081, '{"format":1,"at":1297258000,"by":-1,"command":{"do":"bot_play","step":7,"seat":1,"played":4,"actions":[{"type":"done"}],"overdue":null}}'),
	('CEZVQXY7', 12, 3389611427558784958, 1798226200102, '{"format":1,"at":1297263000,"by":0,"command":{"do":"play","step":8,"actions":[{"type":"transfer","owner":1,"source":"muscadet","target":"saumur"}]},"id":"57e80a8e233741b3bfca25c8772a2342","digest":"dcef7a295209e538"}'),
	('CEZVQXY7', 13, 3389611427558784959, 1798226200130, '{"format":1,"at":1297263000,"by":0,"command":{"do":"play","step":9,"actions":[{"type":"cognac","column":3,"row":1}]},"id":"0e93202aae664e8795436403dd1e2b8c","digest":"799b3c6e16f68630"}'),
	('CEZVQXY7', 14, 3389611427558784960, 1798226200157, '{"format":1,"at":1297263000,"by":0,"command":{"do":"play","step":10,"actions":[{"type":"transfer","owner":0,"source":"chablis","target":"beaujolais"}]},"id":"98222ab8519943b69630bc9431b22b46","digest":"5be745839bb2a471"}'),
	('CEZVQXY7', 15, 3389611427558784961, 1798226200177, '{"format":1,"at":1297263000,"by":0,"command":{"do":"play","step":11,"actions":[{"type":"transfer","owner":0,"source":"chablis","target":"sancerre"}]},"id":"dd3023ac6421425d993efb96e9534d7a","digest":"d7c36db545f4a4e3"}'),
	('CEZVQXY7', 16, 3389611427558784962, 1798226200198, '{"format":1,"at":1297263000,"by":0,"command":{"do":"play","step":12,"actions":[{"type":"transfer","owner":0,"source":"sancerre","target":"saumur"}]},"id":"926e119d49594521bd0d53898ea7aa4f","digest":"bee02fcc1c823abe"}'),
	('CEZVQXY7', 17, 3389611427558784963, 1798226200220, '{"format":1,"at":1297263000,"by":0,"command":{"do":"play","step":13,"actions":[{"type":"transfer","owner":1,"source":"saumur","target":"muscadet"}]},"id":"6c3899f6817844d19b35575a282d0bef","digest":"c659849d2371fea2"}'),
	('CEZVQXY7', 18, 3389611427558784964, 1798226200228, '{"format":1,"at":1297263000,"by":-1,"command":{"do":"bot_play","step":14,"seat":1,"played":5,"actions":[{"type":"serve","column":2,"rows":[1,4]}],"overdue":null}}'),
	('CEZVQXY7', 19, 3389611427558784965, 1798226200240, '{"format":1,"at":1297263000,"by":-1,"command":{"do":"bot_play","step":15,"seat":1,"played":6,"actions":[{"type":"chef","row":1}],"overdue":null}}'),
	('CEZVQXY7', 20, 3389611427558784966, 1798226200248, '{"format":1,"at":1297268000,"by":-1,"command":{"do":"bot_play","step":16,"seat":1,"played":7,"actions":[{"type":"bid","tiles":["muscadet","saumur"],"jokers":4}],"overdue":null}}'),
	('CEZVQXY7', 21, 3389611427558784967, 1798226200264, '{"format":1,"at":1297268000,"by":0,"command":{"do":"play","step":16,"actions":[{"type":"bid","tiles":["beaujolais","saumur"],"jokers":5}]},"id":"4393b0d5a2374b6d9d994192deedffd8","digest":"c1f976ce0fa9d340"}'),
	('CEZVQXY7', 22, 3389611427558784968, 1798226200305, '{"format":1,"at":1297268000,"by":0,"command":{"do":"play","step":17,"actions":[{"type":"take","tiles":["muscadet","saumur"]}]},"id":"c4f8726c93a4460cbb4f54b844b2178d","digest":"db217634eb5c5e30"}'),
	('CEZVQXY7', 23, 3389611427558784969, 1798226200325, '{"format":1,"at":1297273000,"by":-1,"command":{"do":"bot_play","step":18,"seat":1,"played":8,"actions":[{"type":"transfer","owner":1,"source":"beaujolais","target":"muscadet"}],"overdue":null}}'),
	('CEZVQXY7', 24, 3389611427558784970, 1798226200354, '{"format":1,"at":1297278000,"by":-1,"command":{"do":"bot_play","step":19,"seat":1,"played":9,"actions":[{"type":"done"}],"overdue":null}}'),
	('CEZVQXY7', 25, 3389611427558784971, 1798226200376, '{"format":1,"at":1297283000,"by":0,"command":{"do":"play","step":20,"actions":[{"type":"serve","column":2,"rows":[2,2]}]},"id":"ccf9271428974c48835c6c2b23f38e2c","digest":"f2f938d1e78abb00"}'),
	('CEZVQXY7', 26, 3389611427558784972, 1798226200397, '{"format":1,"at":1297283000,"by":0,"command":{"do":"play","step":21,"actions":[{"type":"chef","row":1}]},"id":"f09206f208024d039aff2efff21c8f83","digest":"97879d198e445b7d"}'),
	('CEZVQXY7', 27, 3389611427558784973, 1798226200404, '{"format":1,"at":1297283000,"by":-1,"command":{"do":"bot_play","step":22,"seat":1,"played":10,"actions":[{"type":"serve","column":2,"rows":[3,4]}],"overdue":null}}'),
	('CEZVQXY7', 28, 3389611427558784974, 1798226200418, '{"format":1,"at":1297288000,"by":-1,"command":{"do":"bot_play","step":23,"seat":1,"played":11,"actions":[{"type":"chef","row":4}],"overdue":null}}'),
	('CEZVQXY7', 29, 3389611427558784975, 1798226200448, '{"format":1,"at":1297293000,"by":0,"command":{"do":"same_deal","first_seat":null,"seed":"b552fafb0adf17767e9a1e49b8091deb","whim":"a8ddf2e43baac33a98c19bed6315082b","solo":true}}'),
	('CEZVQXY7', 30, 3389611427558784976, 1798226200456, '{"format":1,"at":1297293000,"by":-1,"command":{"do":"bot_play","step":26,"seat":1,"played":0,"actions":[{"type":"bid","tiles":["chablis","medoc"],"jokers":3}],"overdue":null}}'),
	('CEZVQXY7', 31, 3389611427558784977, 1798226200486, '{"format":1,"at":1297293000,"by":0,"command":{"do":"play","step":26,"actions":[{"type":"bid","tiles":["chablis","saumur"],"jokers":0}]},"id":"fa249940da8f43188466d9d31b072934","digest":"0878fc8d84bce499"}'),
	('CEZVQXY7', 32, 3389611427558784978, 1798226200501, '{"format":1,"at":1297293000,"by":-1,"command":{"do":"bot_play","step":27,"seat":1,"played":1,"actions":[{"type":"take","tiles":["medoc","saumur"]}],"overdue":null}}'),
	('CEZVQXY7', 33, 3389611427558784979, 1798226200513, '{"format":1,"at":1297298000,"by":-1,"command":{"do":"bot_play","step":28,"seat":1,"played":2,"actions":[{"type":"transfer","owner":1,"source":"medoc","target":"muscadet"}],"overdue":null}}'),
	('CEZVQXY7', 34, 3389611427558784980, 1798226200518, '{"format":1,"at":1297298000,"by":-1,"command":{"do":"bot_play","step":29,"seat":1,"played":3,"actions":[{"type":"done"}],"overdue":null}}'),
	('CEZVQXY7', 35, 3389611427558784981, 1798226200540, '{"format":1,"at":1297303000,"by":0,"command":{"do":"play","step":30,"actions":[{"type":"transfer","owner":1,"source":"muscadet","target":"saumur"}]},"id":"f3076b7db47c4d1cbeca7b6cc974f642","digest":"d79ac5bda9a21c83"}'),
	('CEZVQXY7', 36, 3389611427558784982, 1798226200554, '{"format":1,"at":1297303000,"by":0,"command":{"do":"play","step":31,"actions":[{"type":"cognac","column":3,"row":1}]},"id":"23641c56812a40b097c73a7c18e73948","digest":"fd1de827d0bccd28"}'),
	('CEZVQXY7', 37, 3389611427558784983, 1798226200560, '{"format":1,"at":1297303000,"by":0,"command":{"do":"play","step":32,"actions":[{"type":"transfer","owner":0,"source":"chablis","target":"beaujolais"}]},"id":"2c74e77c616548bea79cf3214271ab82","digest":"f34b57546f0aa167"}'),
	('CEZVQXY7', 38, 3389611427558784984, 1798226200579, '{"format":1,"at":1297303000,"by":0,"command":{"do":"play","step":33,"actions":[{"type":"transfer","owner":0,"source":"chablis","target":"sancerre"}]},"id":"e33f8d97d385437a8c644c323aecc701","digest":"40afb96bfc7170dc"}'),
	('CEZVQXY7', 39, 3389611427558784985, 1798226200596, '{"format":1,"at":1297303000,"by":0,"command":{"do":"play","step":34,"actions":[{"type":"transfer","owner":0,"source":"sancerre","target":"saumur"}]},"id":"2f96e1009b334f5181308bf38e42d53c","digest":"afa1938ada7840d8"}'),
	('CEZVQXY7', 40, 3389611427558784986, 1798226200605, '{"format":1,"at":1297303000,"by":0,"command":{"do":"play","step":35,"actions":[{"type":"transfer","owner":1,"source":"saumur","target":"muscadet"}]},"id":"adc2dd254b4d4664b02c62c7cfe8dbac","digest":"16778a30ee4bf288"}'),
	('CEZVQXY7', 41, 3389611427558784987, 1798226200609, '{"format":1,"at":1297303000,"by":-1,"command":{"do":"bot_play","step":36,"seat":1,"played":4,"actions":[{"type":"serve","column":2,"rows":[1,4]}],"overdue":null}}'),
	('CEZVQXY7', 42, 3389611427558784988, 1798226200617, '{"format":1,"at":1297303000,"by":-1,"command":{"do":"bot_play","step":37,"seat":1,"played":5,"actions":[{"type":"chef","row":1}],"overdue":null}}'),
	('CEZVQXY7', 43, 3389611427558784989, 1798226200626, '{"format":1,"at":1297308000,"by":-1,"command":{"do":"bot_play","step":38,"seat":1,"played":6,"actions":[{"type":"bid","tiles":["muscadet","saumur"],"jokers":4}],"overdue":null}}'),
	('CEZVQXY7', 44, 3389611427558784990, 1798226200632, '{"format":1,"at":1297308000,"by":0,"command":{"do":"play","step":38,"actions":[{"type":"bid","tiles":["beaujolais","saumur"],"jokers":5}]},"id":"4b85d3dbacef47da8259b5b4b7b74273","digest":"32b436801e61cf3a"}'),
	('CEZVQXY7', 45, 3389611427558784991, 1798226200653, '{"format":1,"at":1297308000,"by":0,"command":{"do":"play","step":39,"actions":[{"type":"take","tiles":["muscadet","saumur"]}]},"id":"6455c93704b548458d89f08b04b711fe","digest":"96051bf389e0ad53"}'),
	('CEZVQXY7', 46, 3389611427558784992, 1798226200659, '{"format":1,"at":1297308000,"by":-1,"command":{"do":"bot_play","step":40,"seat":1,"played":7,"actions":[{"type":"transfer","owner":1,"source":"beaujolais","target":"muscadet"}],"overdue":null}}'),
	('CEZVQXY7', 47, 3389611427558784993, 1798226200666, '{"format":1,"at":1297308000,"by":-1,"command":{"do":"bot_play","step":41,"seat":1,"played":8,"actions":[{"type":"done"}],"overdue":null}}'),
	('CEZVQXY7', 48, 3389611427558784994, 1798226200682, '{"format":1,"at":1297313000,"by":0,"command":{"do":"play","step":42,"actions":[{"type":"serve","column":2,"rows":[2,2]}]},"id":"1d16a4eebfdc4f109f4da733bfa7e1df","digest":"b3d4c1480e68aef3"}'),
	('CEZVQXY7', 49, 3389611427558784995, 1798226200701, '{"format":1,"at":1297313000,"by":0,"command":{"do":"play","step":43,"actions":[{"type":"chef","row":1}]},"id":"3500cea446f1431d9ef78338c58bcdb5","digest":"2b0ff1ffa2282d7b"}'),
	('CEZVQXY7', 50, 3389611427558784996, 1798226200708, '{"format":1,"at":1297313000,"by":-1,"command":{"do":"bot_play","step":44,"seat":1,"played":9,"actions":[{"type":"serve","column":2,"rows":[3,4]}],"overdue":null}}'),
	('CEZVQXY7', 51, 3389611427558784997, 1798226200725, '{"format":1,"at":1297318000,"by":-1,"command":{"do":"bot_play","step":45,"seat":1,"played":10,"actions":[{"type":"chef","row":4}],"overdue":null}}'),
	('CEZVQXY7', 52, 3389611427558784998, 1798226200756, '{"format":1,"at":1297323000,"by":0,"command":{"do":"next_level","first_seat":null,"seed":"ffcc2b1e34947a36dcbc90803707ff70","whim":"9ef5ff0ea15e12d7773274ebb9e35c8f","solo":true,"level":"normal"}}'),
	('CEZVQXY7', 53, 3389611427558784999, 1798226200761, '{"format":1,"at":1297323000,"by":-1,"command":{"do":"bot_play","step":48,"seat":1,"played":0,"actions":[{"type":"bid","tiles":["champagne","cidre"],"jokers":3}],"overdue":null}}'),
	('CEZVQXY7', 54, 3389611427558785000, 1798226200765, '{"format":1,"at":1297323000,"by":0,"command":{"do":"pause"}}'),
	('KZTJESWK', 1, 3389611427558785001, 1798226200774, '{"format":1,"at":1297323000,"by":-1,"command":{"do":"open","watch":"22C33TT3ME8U","game":"da-luigi","rules":1,"options":{"edition":"basic"},"name":"Zo\u00eb","key":"45684305f403a02de8ef1425451820ed"}}'),
	('KZTJESWK', 2, 3389611427558785002, 1798226200795, '{"format":1,"at":1297323000,"by":-1,"command":{"do":"join","name":"Micha\u0142","sit":true,"key":"bc34bca2acf4e0d2e0f11b67adeb14b2","keep_result":false}}'),
	('KZTJESWK', 3, 3389611427558785003, 1798226200809, '{"format":1,"at":1297323000,"by":0,"command":{"do":"start","first_seat":0,"seed":"980832a13a32fc4422545ce0a864acdd","whim":"fb08d6e0ddc1560e6ce2d82fecd3abbc","solo":false}}'),
	('PGUXX9E8', 1, 3389611427558785004, 1798226200818, '{"format":1,"at":1297323000,"by":-1,"command":{"do":"open","watch":"HUUUBJ5HBM4W","game":"da-luigi","rules":1,"options":{"edition":"basic"},"name":"Zo\u00eb","key":"527533a5f6e43c1e7e55625cd1fb0052"}}'),
	('PGUXX9E8', 2, 3389611427558785005, 1798226200891, '{"format":1,"at":1297323000,"by":0,"command":{"do":"add_to_device","name":"Micha\u0142","key":"527533a5f6e43c1e7e55625cd1fb0052.1","options":{"edition":"basic"}},"id":"04f1e4a19f764969bb04e789f122052a","digest":"f84182e2823faf17"}'),
	('KZTJESWK', 4, 3389611427558785006, 1798226200950, '{"format":1,"at":1297323000,"by":-1,"command":{"do":"replace_key","old":"45684305f403a02de8ef1425451820ed","new":"14c11c00589a9a41f136ab3ca13def08"}}'),
	('PGUXX9E8', 3, 3389611427558785007, 1798226201215, '{"format":1,"at":1297323000,"by":-1,"command":{"do":"add_key","key":"527533a5f6e43c1e7e55625cd1fb0052","new":"572b368f3ae6d05f55c6b9dc60b7ac66"}}'),
	('PGUXX9E8', 4, 3389611427558785008, 1798226201423, '{"format":1,"at":1297323000,"by":-1,"command":{"do":"drop_key","key":"527533a5f6e43c1e7e55625cd1fb0052"}}'),
	('ASKSAQWW', 1, 3389611427558785009, 1798226201442, '{"format":1,"at":1297323000,"by":-1,"command":{"do":"open","watch":"HEWQP7CDAKK9","game":"garcon","rules":1,"options":{"naming":"typed","hourglass_seconds":40,"reading_seconds":0},"name":"Zo\u00eb","key":"dacd9820411ac8abdd86b3c04a90b9d1"}}'),
	('ASKSAQWW', 2, 3389611427558785010, 1798226201478, '{"format":1,"at":1297323000,"by":0,"command":{"do":"add_to_device","name":"Micha\u0142","key":"dacd9820411ac8abdd86b3c04a90b9d1.1","options":{"naming":"spoken","hourglass_seconds":40,"reading_seconds":0}},"id":"fb2257f713464456ba46c01f3b64a8bf","digest":"f84182e2823faf17"}'),
	('ASKSAQWW', 3, 3389611427558785011, 1798226201502, '{"format":1,"at":1297323000,"by":0,"command":{"do":"start","first_seat":0,"seed":"13d9813cd7665d3dc9ee1afb2f9ec7c8","whim":"483fc0665172573d00fef8023f45e428","solo":false}}'),
	('ASKSAQWW', 4, 3389611427558785012, 1798226201539, '{"format":1,"at":1297323000,"by":0,"command":{"do":"play","step":1,"actions":[{"type":"order"}]},"id":"f6eb7f60a3284801bd349b3a11ce322c","digest":"d031b9bfa6d19e81"}'),
	('ASKSAQWW', 5, 3389611427558785013, 1798226201548, '{"format":1,"at":1297323000,"by":1,"command":{"do":"play","step":2,"actions":[{"type":"challenge"}]},"id":"9a992241db6a44249d55732e02712701","digest":"c1d1426e3937b683"}'),
	('ASKSAQWW', 6, 3389611427558785014, 1798226201567, '{"format":1,"at":1297323000,"by":1,"command":{"do":"start_hourglass","step":3}}'),
	('9JDFZJYG', 1, 3389611427558785015, 1798226201987, '{"format":1,"at":1297323000,"by":-1,"command":{"do":"exhibit","watch":"NPKFUFVVZ2C6","file":{"format":1,"game":"da-luigi","rules":1,"options":{"edition":"basic","guests":5,"scores":"open"},"seats":[{"name":"Zo\u00eb","bot":false},{"name":"Micha\u0142","bot":false},{"name":"L\u00e9a","bot":false}],"first_seat":0,"seed":"758fa6aac5c32d6e96d9dc4d70ee384c","moves":[{"seat":0,"action":{"type":"buy","row":1,"stall":2}},{"seat":1,"action":{"type":"welcome"}},{"seat":1,"action":{"type":"seat","seat":2}},{"seat":1,"action":{"type":"seat","seat":1}},{"seat":1,"action":{"type":"seat","seat":0}},{"seat":2,"action":{"type":"buy","row":4,"stall":3}},{"seat":2,"action":{"type":"push","minutes":60}},{"seat":2,"action":{"type":"push","minutes":40}},{"seat":2,"action":{"type":"push","minutes":20}},{"seat":0,"action":{"type":"buy","row":1,"stall":1}},{"seat":1,"action":{"type":"buy","row":3,"stall":1}},{"seat":1,"action":{"type":"push","minutes":40}},{"seat":1,"action":{"type":"push","minutes":60}},{"seat":1,"action":{"type":"serve","good":"pizza","minutes":30}},{"seat":2,"action":{"type":"buy","row":4,"stall":1}},{"seat":2,"action":{"type":"push","minutes":50}},{"seat":2,"action":{"type":"push","minutes":30}},{"seat":2,"action":{"type":"push","minutes":40}},{"seat":0,"action":{"type":"buy","row":3,"stall":3}},{"seat":0,"action":{"type":"push","minutes":30}},{"seat":0,"action":{"type":"push","minutes":20}},{"seat":1,"action":{"type":"welcome"}},{"seat":1,"action":{"type":"seat","seat":0}},{"seat":1,"action":{"type":"seat","seat":1}},{"seat":1,"action":{"type":"seat","seat":1}},{"seat":2,"action":{"type":"buy","row":4,"stall":2}},{"seat":2,"action":{"type":"push","minutes":30}},{"seat":2,"action":{"type":"push","minutes":50}},{"seat":2,"action":{"type":"push","minutes":40}},{"seat":2,"action":{"type":"serve","good":"pizza","minutes":30}},{"seat":0,"action":{"type":"buy","row":4,"stall":3}},{"seat":0,"action":{"type":"push","minutes":60}},{"seat":0,"action":{"type":"push","minutes":50}},{"seat":0,"action":{"type":"push","minutes":30}},{"seat":1,"action":{"type":"buy","row":3,"stall":2}},{"seat":1,"action":{"type":"push","minutes":30}},{"seat":1,"action":{"type":"push","minutes":10}},{"seat":2,"action":{"type":"buy","row":2,"stall":2}},{"seat":2,"action":{"type":"push","minutes":10}},{"seat":0,"action":{"type":"buy","row":2,"stall":3}},{"seat":0,"action":{"type":"push","minutes":20}},{"seat":1,"action":{"type":"buy","row":2,"stall":1}},{"seat":1,"action":{"type":"push","minutes":40}},{"seat":2,"action":{"type":"welcome"}},{"seat":2,"action":{"type":"seat","seat":0}},{"seat":2,"action":{"type":"seat","seat":1}},{"seat":0,"action":{"type":"buy","row":4,"stall":2}},{"seat":0,"action":{"type":"push","minutes":60}},{"seat":0,"action":{"type":"push","minutes":50}},{"seat":0,"action":{"type":"push","minutes":40}},{"seat":1,"action":{"type":"buy","row":2,"stall":2}},{"seat":1,"action":{"type":"push","minutes":30}},{"seat":2,"action":{"type":"buy","row":1,"stall":3}},{"seat":0,"action":{"type":"welcome"}},{"seat":0,"action":{"type":"seat","seat":1}},{"seat":0,"action":{"type":"seat","seat":2}},{"seat":1,"action":{"type":"buy","row":2,"stall":1}},{"seat":1,"action":{"type":"push","minutes":50}},{"seat":2,"action":{"type":"buy","row":1,"stall":2}}],"result":{"scores":[26,4,5],"winners":[0],"places":[1,3,2]},"set":{"game":"da-luigi","name":"Chez nous","language":"es","cards":[["10","pizza","0",""],["20","pizza","1",""],["30","pizza","2",""],["40","pizza","3",""],["50","pizza","4",""],["60","pizza","5",""],["10","pizza","6",""],["20","pizza","7",""],["30","pizza","8",""],["40","pizza","0",""],["50","pizza","1",""],["60","pizza","2",""],["10","pizza","3",""],["20","pizza","4",""],["30","pizza","5",""],["40","pizza","6",""],["50","pizza","7",""],["60","pizza","8",""],["10","pizza","0",""],["20","pizza","1",""],["30","pizza","2",""],["40","pizza","3",""],["50","pizza","4",""],["60","pizza","5",""],["10","pizza","6",""],["20","pizza","7",""],["30","pizza","8",""],["40","pizza","0",""],["50","pizza","1",""],["60","pizza","2",""],["10","pizza","3",""],["20","pizza","4",""],["30","pizza","5",""],["40","pizza","6",""],["50","pizza","7",""],["60","pizza","8",""],["10","pizza","0",""],["20","pizza","1",""],["30","pizza","2",""],["40","pizza","3",""],["50","pizza","4",""],["60","pizza","5",""],["10","pizza","6",""],["20","pizza","7",""],["30","pizza","8",""],["40","pizza","0",""],["50","pizza","1",""],["60","pizza","2",""]]},"checksum":"b5b33f5903523a1656cc4d562800b1a90ec1c56bb2ea9b2daa6363e53a1ffc67"}}}'),
	('UPJEACFD', 1, 3389611427558785016, 1798226213372, '{"format":1,"at":1297323000,"by":-1,"command":{"do":"open","watch":"THX26XP3CRTJ","game":"da-luigi","rules":1,"options":{"edition":"basic"},"name":"In\u00e8s","key":"17d4001f9452f36680f2f735f04d539c"}}'),
	('UPJEACFD', 2, 3389611427558785017, 1798226213494, '{"format":1,"at":1297323000,"by":-1,"command":{"do":"replace_key","old":"17d4001f9452f36680f2f735f04d539c","new":"8ab5536f33bf97b06c230ab0e66cbd50"}}'),
	('6URS4B5J', 12, 3389611427558785018, 1798226213693, '{"format":1,"at":1297323000,"by":-1,"command":{"do":"note_visit","member":0}}'),
	('6URS4B5J', 13, 3389611427558785019, 1798226213710, '{"format":1,"at":1297323000,"by":-1,"command":{"do":"note_visit","member":1}}'),
	('HZ2RNMGT', 10, 3389611427558785020, 1798226213742, '{"format":1,"at":1297323000,"by":-1,"command":{"do":"note_visit","member":0}}'),
	('HZ2RNMGT', 11, 3389611427558785021, 1798226213765, '{"format":1,"at":1297323000,"by":-1,"command":{"do":"note_visit","member":1}}'),
	('NWYR9VSY', 28, 3389611427558785022, 1798226213852, '{"format":1,"at":1297323000,"by":-1,"command":{"do":"return_hosting","member":1}}');
INSERT INTO public.finished_games VALUES
	('KKK9R864', 1, 119, '{"number":1,"seq":119,"game":"garcon","seats":[{"name":"Zoë","bot":false},{"name":"Michał","bot":false},{"name":"Léa","bot":false}],"result":{"scores":[1100,1000,2200],"winners":[1],"places":[2,1,3]},"practice":false}'),
	('D3GUH3PE', 1, 64, '{"number":1,"seq":64,"game":"da-luigi","seats":[{"name":"Zoë","bot":false},{"name":"Michał","bot":false},{"name":"Léa","bot":false}],"result":{"scores":[26,4,5],"winners":[0],"places":[1,3,2]},"practice":false}'),
	('U2WEHQB7', 1, 37, '{"number":1,"seq":37,"game":"millesime","seats":[{"name":"Zoë","bot":false},{"name":"Michał","bot":false},{"name":"Léa","bot":false}],"result":{"scores":[0,0,4],"winners":[2],"places":[2,2,1]},"practice":false}'),
	('EUAZEDAD', 1, 45, '{"number":1,"seq":45,"game":"garcon","seats":[{"name":"Apprentice","bot":false},{"name":"Basile","bot":true},{"name":"Colette","bot":true}],"result":{"scores":[3850,2550,3700],"winners":[1],"places":[3,1,2]},"practice":true}'),
	('CEZVQXY7', 1, 28, '{"number":1,"seq":28,"game":"millesime","seats":[{"name":"Zoë","bot":false},{"name":"Basile","bot":true}],"result":{"scores":[0,6],"winners":[1],"places":[2,1]},"practice":true}'),
	('CEZVQXY7', 2, 51, '{"number":2,"seq":51,"game":"millesime","seats":[{"name":"Zoë","bot":false},{"name":"Basile","bot":true}],"result":{"scores":[0,6],"winners":[1],"places":[2,1]},"practice":true}');
INSERT INTO public.marks VALUES
	('6URS4B5J', 1798226186423),
	('HZ2RNMGT', 1798226186845),
	('NWYR9VSY', 1798226187151),
	('KKK9R864', 1798226187586),
	('D3GUH3PE', 1798226192369),
	('U2WEHQB7', 1798226195155),
	('N7S2B2KR', 1798226197183),
	('Z2TSNDB7', 1798226197434),
	('9FF3VRR8', 1798226199026),
	('EUAZEDAD', 1798226199059),
	('CEZVQXY7', 1798226199954),
	('KZTJESWK', 1798226200776),
	('PGUXX9E8', 1798226200819),
	('ASKSAQWW', 1798226201444),
	('9JDFZJYG', 1798226201988),
	('UPJEACFD', 1798226213375);
INSERT INTO public.memberships VALUES
	('1f5775e6180b43c61df3967350798645', '6URS4B5J', 'bdeb4074d696f5e3d936192e2891c5b7', 'ed65de31b91432d114989c6749e55115', 1000000, 0),
	('d6c4cf69f7d66d51768164cf71571ce5', '6URS4B5J', '2cff5221ed288cae8854e3e3aba84a38', '7930f771c46724c0e76efa68f0316c9b', 1000000, 0),
	('aaa681a92ccac63d3accbb7bcfffdc90', 'HZ2RNMGT', 'ab4fe670a04c5ce59cfa118cb05c709d', '851462f2ead2d385c7e56d6e13c4439d', 1210600000, 0),
	('87af5ee879624431f342cf5feea6484c', 'HZ2RNMGT', '8c1e618bb81a06ae13761bf405a93396', 'cbf40886527524516acd3691eef51263', 1210600000, 0),
	('9737e090a08477a36e079f1bad67e6f4', 'KZTJESWK', '14c11c00589a9a41f136ab3ca13def08', '72cbf732952871f7e4f43e36d1b5bbf8', 1297323000, 0),
	('9737e090a08477a36e079f1bad67e6f4', 'PGUXX9E8', '572b368f3ae6d05f55c6b9dc60b7ac66', 'ff74a1d7a0d44af73de5ebf2565ad552', 1297323000, 0),
	('4fde2e166ea8f7938699eb88fa31040d', 'UPJEACFD', '8ab5536f33bf97b06c230ab0e66cbd50', '14dc23e52e70c2db4021878a76d959a1', 1297323000, 0);
INSERT INTO public.people VALUES
	('1f5775e6180b43c61df3967350798645', 1000000, 0, false),
	('d6c4cf69f7d66d51768164cf71571ce5', 1000000, 0, false),
	('aaa681a92ccac63d3accbb7bcfffdc90', 1210600000, 0, false),
	('87af5ee879624431f342cf5feea6484c', 1210600000, 0, false),
	('9737e090a08477a36e079f1bad67e6f4', 1297323000, 2, false),
	('4fde2e166ea8f7938699eb88fa31040d', 1297323000, 0, false);
INSERT INTO public.push_keys VALUES
	(1, '-----BEGIN PRIVATE KEY-----
MIGHAgEAMBMGByqGSM49AgEGCCqGSM49AwEHBG0wawIBAQQgpm+42BmXe9mK+fbt
YnrYDhqYG5RGu/9DlJ02j1hKyN+hRANCAARGx+f+pZu4WqwaJHXsCYV6pbCQJBSd
dYY1u6HUHO57a4TKzdC+qQsGmzy3lXxQ81X2VZGzjxEJ5odHN2t99RV6
-----END PRIVATE KEY-----
');
INSERT INTO public.push_outbox VALUES
	('877d956c676aabab1c12af2ece91c8ef', '6URS4B5J', '2cff5221ed288cae8854e3e3aba84a38', 11, 'start', 'playing 0', NULL, 0, 0),
	('b2fc9f0eef3891f15ad4b6479497a5d6', '6URS4B5J', 'bdeb4074d696f5e3d936192e2891c5b7', 11, 'first_turn', 'turn 1', NULL, 0, 0),
	('0baa4a62f064cdff382b6dc0aa50319f', 'HZ2RNMGT', 'ab4fe670a04c5ce59cfa118cb05c709d', 9, 'start', 'playing 0', NULL, 0, 0),
	('71bc52fa75d9903a05f3d0b1c09b5e0f', 'HZ2RNMGT', '8c1e618bb81a06ae13761bf405a93396', 9, 'first_turn', 'turn 2', NULL, 0, 0);
INSERT INTO public.push_subscriptions VALUES
	('b2fc9f0eef3891f15ad4b6479497a5d6', 'ed65de31b91432d114989c6749e55115', 'http://127.0.0.1:46515/push/fd4bcb8cf21a404aaa215b683424d3cd?token=a%2bb%2f', 'http://127.0.0.1:46515', 'BBBMxhPHiifK1g6JKyKR94WAu903S5dZ2mz6IgfKJPl1ITMmhaKR5UTUZWzn2X00mi_mcALodDcx_c8_MurIFGc', 'BQad_O7SUlGiGvuVXgvRSg', 'en', 'mailto:tablee@example.com', 1798226186370),
	('877d956c676aabab1c12af2ece91c8ef', '7930f771c46724c0e76efa68f0316c9b', 'http://127.0.0.1:46515/push/ab5682611f02492187877a448c096c3f?token=a%2bb%2f', 'http://127.0.0.1:46515', 'BH1MbQ15G9vnmLltdNWQwGu7XlA1Q3PK9TgSoqk_uSJi_eYRViyi6lNpJEBwWTukJjZH3WioXN86MW2rRj504zw', 'LxrAvHPyouheSQDzclwqbQ', 'en', 'mailto:tablee@example.com', 1798226186394),
	('0baa4a62f064cdff382b6dc0aa50319f', '851462f2ead2d385c7e56d6e13c4439d', 'http://127.0.0.1:46515/push/21d1da3cf0934b94a745412b202eea64?token=a%2bb%2f', 'http://127.0.0.1:46515', 'BNzGMFM5mpUko8COuiQRSHO-3oxJYUtTS6z6aNVeJcGt6tNdkxBmEDAOiHfKvdSpX6I4jbY1KHRQZFDC6I_Jx-c', '0iFK1l2pqM4M2ozSXCNSOg', 'en', 'mailto:tablee@example.com', 1798226186735),
	('71bc52fa75d9903a05f3d0b1c09b5e0f', 'cbf40886527524516acd3691eef51263', 'http://127.0.0.1:46515/push/bd6aa7b1627b4cb39567897d39dd1bba?token=a%2bb%2f', 'http://127.0.0.1:46515', 'BDvQom0RmtpOAH-4sl_NAmz4KqIEk6rIpdNdBhHPUE-IM-3o9w8dyMjEhbZL5LSy-hSbeMx0-VkGnniAtbeuDKQ', 'I4vv88_GzU6D1uGEoL6Zzg', 'en', 'mailto:tablee@example.com', 1798226186771);
INSERT INTO public.recovery_links VALUES
	('4e9e6086519ef8285be0f9182707140f', '4fde2e166ea8f7938699eb88fa31040d', 1297323000);
INSERT INTO public.reviews VALUES
	('KKK9R864', 'cfd9154c1def2c3ada0c16685a9e591eb2a58484e426de0d6f0ae7361db190f0', 1, '{"chances":[[0.3334,0.3333,0.3333],[0.3334,0.3333,0.3333],[0.3334,0.3333,0.3333],[0.3334,0.3333,0.3333],[0.3334,0.3333,0.3333],[0.3334,0.3333,0.3333],[0.3334,0.3333,0.3333],[0.3334,0.3333,0.3333],[0.3334,0.3333,0.3333],[0.3334,0.3333,0.3333],[0.3334,0.3333,0.3333],[0.2172,0.3914,0.3914],[0.2172,0.3914,0.3914],[0.2172,0.3914,0.3914],[0.2172,0.3914,0.3914],[0.2147,0.3926,0.3927],[0.2306,0.2936,0.4758],[0.2306,0.2936,0.4758],[0.228,0.2922,0.4798],[0.228,0.2922,0.4798],[0.228,0.2922,0.4798],[0.228,0.2922,0.4798],[0.228,0.2922,0.4798],[0.228,0.2922,0.4798],[0.2883,0.1627,0.549],[0.2883,0.1627,0.549],[0.2883,0.1627,0.549],[0.2883,0.1627,0.549],[0.2883,0.1627,0.549],[0.2883,0.1627,0.549],[0.2883,0.1627,0.549],[0.2883,0.1627,0.549],[0.2883,0.1627,0.549],[0.2883,0.1627,0.549],[0.2883,0.1627,0.549],[0.2883,0.1627,0.549],[0.2817,0.1099,0.6084],[0.2817,0.1099,0.6084],[0.2817,0.1099,0.6084],[0.2817,0.1099,0.6084],[0.2817,0.1099,0.6084],[0.2817,0.1099,0.6084],[0.2817,0.1099,0.6084],[0.2817,0.1099,0.6084],[0.457,0.2029,0.3401],[0.457,0.2029,0.3401],[0.457,0.2029,0.3401],[0.457,0.2029,0.3401],[0.457,0.2029,0.3401],[0.457,0.2029,0.3401],[0.457,0.2029,0.3401],[0.457,0.2029,0.3401],[0.457,0.2029,0.3401],[0.457,0.2029,0.3401],[0.5487,0.2498,0.2015],[0.5487,0.2498,0.2015],[0.5487,0.2498,0.2015],[0.5487,0.2498,0.2015],[0.5487,0.2498,0.2015],[0.5487,0.2498,0.2015],[0.5487,0.2498,0.2015],[0.5487,0.2498,0.2015],[0.5487,0.2498,0.2015],[0.5487,0.2498,0.2015],[0.5487,0.2498,0.2015],[0.5487,0.2498,0.2015],[0.4077,0.3282,0.2641],[0.4077,0.3282,0.2641],[0.4098,0.3279,0.2623],[0.4098,0.3279,0.2623],[0.4098,0.3279,0.2623],[0.4098,0.3279,0.2623],[0.4098,0.3279,0.2623],[0.4098,0.3279,0.2623],[0.4098,0.3279,0.2623],[0.4098,0.3279,0.2623],[0.4098,0.3279,0.2623],[0.4098,0.3279,0.2623],[0.4098,0.3279,0.2623],[0.4614,0.3672,0.1714],[0.4614,0.3672,0.1714],[0.4614,0.3672,0.1714],[0.4614,0.3672,0.1714],[0.4614,0.3672,0.1714],[0.4614,0.3672,0.1714],[0.4614,0.3672,0.1714],[0.4614,0.3672,0.1714],[0.4614,0.3672,0.1714],[0.4614,0.3672,0.1714],[0.4614,0.3672,0.1714],[0.4614,0.3672,0.1714],[0.4614,0.3672,0.1714],[0.4614,0.3672,0.1714],[0.4614,0.3672,0.1714],[0.4614,0.3672,0.1714],[0.4614,0.3672,0.1714],[0.4614,0.3672,0.1714],[0.4614,0.3672,0.1714],[0.3702,0.4342,0.1956],[0.3702,0.4342,0.1956],[0.3702,0.4342,0.1956],[0.3702,0.4342,0.1956],[0.3702,0.4342,0.1956],[0.3702,0.4342,0.1956],[0.3702,0.4342,0.1956],[0.3702,0.4342,0.1956],[0.3702,0.4342,0.1956],[0.3702,0.4342,0.1956],[0.3702,0.4342,0.1956],[0.3702,0.4342,0.1956],[0.3702,0.4342,0.1956],[0.3702,0.4342,0.1956],[0.4245,0.4925,0.083],[0.4245,0.4925,0.083],[0.0,1.0,0.0]],"decisions":[],"seats":[],"report":[{"recitals":7,"named":4,"most_named":2,"places":[{"place":"first","cards":2,"forgotten":0},{"place":"middle","cards":3,"forgotten":2},{"place":"last","cards":2,"forgotten":1}],"challenges":[{"round":7,"cards":1,"unnamed":1},{"round":8,"cards":1,"unnamed":0}]},{"recitals":7,"named":3,"most_named":1,"places":[{"place":"first","cards":0,"forgotten":0},{"place":"middle","cards":6,"forgotten":3},{"place":"last","cards":0,"forgotten":0}],"challenges":[{"round":1,"cards":1,"unnamed":1},{"round":4,"cards":1,"unnamed":0},{"round":11,"cards":2,"unnamed":1}]},{"recitals":5,"named":0,"most_named":0,"places":[{"place":"first","cards":0,"forgotten":0},{"place":"middle","cards":2,"forgotten":2},{"place":"last","cards":1,"forgotten":1}],"challenges":[{"round":5,"cards":1,"unnamed":1},{"round":6,"cards":1,"unnamed":0},{"round":10,"cards":1,"unnamed":0},{"round":12,"cards":2,"unnamed":0}]}],"complete":true}');
INSERT INTO public.roster VALUES
	(1, 10, '{"in_use":["add_reactions.tallies.member","remove","open.settings","skip_timer","reseat.seat","next_level.level","open.watch","end_claim.outcome=owner_back","add_key.new","next_level","reseat","choose_game.rules","put_cards.cards","play.actions","put_cards.cards.game","next_level.level=easy","join","vouch","end_claim.outcome=lapsed","add_reactions.tallies.reaction=ponder","take_seat_back","mark_silent.due","choose_game.options","settings.bot_pace","leave","replace_key.new","start.seed","grant_claim","open.key","same_deal.first_seat","play.step","stand_in","rename.name","millesime/1.black_bottle","join.name","put_cards.cards.cards","add_bot.former","remind","claim_seat.member","start.first_seat","exhibit.file","millesime/1","open.rules","drop_key.key","exhibit.watch","next_level.solo","bot_play.step","add_reactions.tallies.count","garcon/1.naming=pictures","next_level.seed","pass_hosting.heir","play","add_to_device.name","add_reactions.tallies.reaction=applaud","unseat","replace_key.old","start_hourglass","add_key.key","choose_game.game","garcon/1.reading_seconds","set_house.rules","bot_play.overdue","set_house","put_cards.id","garcon/1.hourglass_seconds","sit","settings.gallery","da-luigi/1.scores","set_options.options","garcon/1.naming=typed","end_claim.key","entry","full_game.solo","make_host.member","put_cards.cards.built_in","end_claim.outcome=withdrawn","add_to_device","add_reactions.tallies.reaction=gasp","add_reactions","add_bot.name","settings.learning","ready","join.keep_result","full_game.whim","exhibit","make_host","answer_claim","same_deal.solo","put_cards.cards.name","add_bot.level=easy","return_hosting","add_to_device.options","offer_seat.handover","pass_hosting.absent","say","lodge.step","start_hourglass.step","set_options","grant_claim.approvers","start","full_game","skip_timer.step","choose_game","open_claim","move_seat.key","leave_guide","full_game.first_seat","start_from","sit.keep_result","take_seat_back.key","entry.by","say.text","settings.turn_seconds","da-luigi/1","settings.pace","plan","time_up","garcon/1.naming=spoken","settings.bot_pace=normal","next_level.level=normal","react.reaction=ponder","time_up.step","da-luigi/1.scores=open","same_deal","join.sit","wind_up","withdraw_claim","garcon/1.bills=open","same_deal.whim","start.solo","start.whim","put_cards.options","grant_claim.due","react.reaction=applaud","time_up.deadline","open.game","name_table.name","settings.hints","add_reactions.tallies","add_to_device.key","garcon/1.naming","answer_claim.word","da-luigi/1.guests","bot_play.seat","remind.due","bot_play.played","lodge.on","withdraw_claim.key","start_from.moves","settings.pace=live","bot_play","pass_hosting.returns","take_move_back","follow_guide","add_bot.level=normal","resume","settings.pace=days","open.options","choose_preset.preset","wind_up.step","set_first","entry.command","grant_claim.key","claim_seat.key","same_deal.seed","move_seat","welcome_back.member","note_visit.member","settings.hide_code","settings","react.reaction=gasp","add_bot.level=hard","end_claim.outcome","da-luigi/1.edition=basic","millesime/1.rounds","full_game.options","garcon/1.garcons","note_visit","end_claim.outcome=refused","add_bot","entry.format","stand_in.member","entry.digest","replace_key","put_cards.cards.language","remove.member","come_back","open","offer_seat","start_from.seed","reseat.member","open.name","entry.format=1","full_game.seed","join.key","bot_play.actions","move_seat.handover","to_lobby.step","add_reactions.tallies.reaction","end_claim","garcon/1.bills","millesime/1.black_bottle=without","settings.bot_pace=quick","to_lobby","next_level.level=hard","start_from.first_seat","garcon/1","unseat.member","add_bot.level","react.reaction=laugh","choose_built_in_set","start_from.whim","read_on.place","open_claim.key","rename","react.reaction","choose_preset","lodge","name_table","next_level.whim","settings.bot_pace=instant","drop_key","plan.choices","da-luigi/1.edition","settings.locked","set_first.member","entry.at","add_reactions.tallies.reaction=laugh","mark_silent","vouch.key","end_claim.outcome=locked","open_claim.member","return_hosting.member","put_cards","claim_seat","pass_hosting","react","read_on","entry.id","welcome_back","start_from.solo","pause","next_level.first_seat","answer_claim.approve","add_key","choose_built_in_set.set"],"readable":{},"servers":{}}');
INSERT INTO public.schemas VALUES
	('0010', '0008');
INSERT INTO public.summaries VALUES
	('PGUXX9E8', 4, NULL, NULL, '{"code":"PGUXX9E8","seq":4,"watch":"HUUUBJ5HBM4W","game":"da-luigi","status":"lobby","seats":[{"member":0,"name":"Zoë","keys":["572b368f3ae6d05f55c6b9dc60b7ac66"]},{"member":1,"name":"Michał","keys":["527533a5f6e43c1e7e55625cd1fb0052.1"]}]}'),
	('9FF3VRR8', 1, NULL, NULL, '{"code":"9FF3VRR8","seq":1,"watch":"Z5J38J23JKK8","game":"garcon","status":"lobby","seats":[{"member":0,"name":"Zoë","keys":["3ade353f01100dcf0cfadc21b094557e"]}]}'),
	('Z2TSNDB7', 15, NULL, NULL, '{"code":"Z2TSNDB7","seq":15,"watch":"AM9MYP7W5KWR","game":"da-luigi","status":"playing","seats":[{"member":0,"name":"Zoë","keys":["3a565d91581c949ff16b1bfae8d76087"],"turn":1},{"member":1,"name":"Michał","keys":["3dd501a035ef8af48cbb17c96d103f7f"]},{"member":2,"name":"Léa","keys":["4df214175277f2982b04dc95a1c87296"]}],"stage":36}'),
	('D3GUH3PE', 72, NULL, NULL, '{"code":"D3GUH3PE","seq":72,"watch":"9RUT76UK2T53","game":"da-luigi","status":"playing","seats":[{"member":0,"name":"Zoë","keys":["6b60eb5e47c21d529abb2927729ebd67"]},{"member":1,"name":"Michał","keys":["bc1bea2d77654f63cafcd05404942597"]},{"member":2,"name":"Léa","keys":["19f440f08d175c74e0e28b71c39ca03d"],"turn":67}],"stage":11,"games":1}'),
	('9JDFZJYG', 1, NULL, NULL, '{"code":"9JDFZJYG","seq":1,"watch":"NPKFUFVVZ2C6","game":"da-luigi","status":"lobby","seats":[],"games":1}'),
	('EUAZEDAD', 46, NULL, NULL, '{"code":"EUAZEDAD","seq":46,"watch":"4X8ETPHAYBZB","game":"garcon","status":"playing","seats":[{"member":0,"name":"Apprentice","keys":["34365c03a485788546fb9ee5aa6c98ab"],"turn":29},{"member":1,"name":"Basile"},{"member":2,"name":"Colette"}],"games":1}'),
	('CEZVQXY7', 54, NULL, NULL, '{"code":"CEZVQXY7","seq":54,"watch":"9TJG7VE3VX6S","game":"millesime","status":"playing","seats":[{"member":0,"name":"Zoë","keys":["1e342d8f61b3b2b2997a62d633915db6"]},{"member":1,"name":"Basile"}],"stage":1,"games":2,"paused":true}'),
	('U2WEHQB7', 47, NULL, NULL, '{"code":"U2WEHQB7","seq":47,"watch":"PXAPTTTVE737","game":"millesime","status":"playing","seats":[{"member":0,"name":"Zoë","keys":["ada65be1e541b3f82fd1092c6ea2db3e"],"turn":33},{"member":1,"name":"Michał","keys":["f8307b5fbbbe1ab5f849955c5233edaa"]},{"member":2,"name":"Léa","keys":["487a346b2a0270777dd425674e5d104e"]}],"stage":1,"games":1}'),
	('KKK9R864', 128, NULL, NULL, '{"code":"KKK9R864","seq":128,"watch":"EJT5NJFSHK5J","game":"garcon","status":"playing","seats":[{"member":0,"name":"Zoë","keys":["77e7700c63470ee37acb77cf3a1e9ca7"],"turn":67},{"member":1,"name":"Michał","keys":["e8ae9921233a09464218dc25d74dc55d"]},{"member":2,"name":"Léa","keys":["6d15175bfa5ec686042d2e606f1d65ab"]}],"games":1}'),
	('N7S2B2KR', 6, NULL, NULL, '{"code":"N7S2B2KR","seq":6,"watch":"ETZBYN7N3NUQ","game":"millesime","status":"playing","seats":[{"member":0,"name":"Zoë","keys":["da1822dcff0e8c12c3db8becfbb2ba04"]},{"member":1,"name":"Michał","keys":["848b7d71ac88a38915049b1f9c161f15"],"turn":2}],"stage":1}'),
	('KZTJESWK', 4, NULL, NULL, '{"code":"KZTJESWK","seq":4,"watch":"22C33TT3ME8U","game":"da-luigi","status":"playing","seats":[{"member":0,"name":"Zoë","keys":["14c11c00589a9a41f136ab3ca13def08"],"turn":1},{"member":1,"name":"Michał","keys":["bc34bca2acf4e0d2e0f11b67adeb14b2"]}],"stage":24}'),
	('ASKSAQWW', 6, NULL, NULL, '{"code":"ASKSAQWW","seq":6,"watch":"HEWQP7CDAKK9","game":"garcon","status":"playing","seats":[{"member":0,"name":"Zoë","keys":["dacd9820411ac8abdd86b3c04a90b9d1"],"turn":3},{"member":1,"name":"Michał","keys":["dacd9820411ac8abdd86b3c04a90b9d1.1"]}]}'),
	('6URS4B5J', 13, 2506923000, NULL, '{"code":"6URS4B5J","seq":13,"watch":"NDZ8E93PBXZM","game":"da-luigi","status":"playing","seats":[{"member":0,"name":"Zoë","keys":["88d5d90bddd9d6eef0dafc9ce41c1e3b","bdeb4074d696f5e3d936192e2891c5b7"],"turn":1},{"member":1,"name":"Michał","keys":["4f4592ca1e0bd8546599e548a5bd246d","2cff5221ed288cae8854e3e3aba84a38"]}],"stage":24,"pace":"days","due":2506923000}'),
	('HZ2RNMGT', 11, 1361800000, 1383400000, '{"code":"HZ2RNMGT","seq":11,"watch":"2EJ5KEHGTDPR","game":"millesime","status":"playing","seats":[{"member":0,"name":"Zoë","keys":["eb724e7056a6138971f3f45f7d2774ec","ab4fe670a04c5ce59cfa118cb05c709d"]},{"member":1,"name":"Michał","keys":["f6e5721a5eecf48ff622521a9703b919","8c1e618bb81a06ae13761bf405a93396"],"turn":2}],"stage":1,"pace":"days","deadline":1383400000,"due":1361800000}'),
	('UPJEACFD', 2, NULL, NULL, '{"code":"UPJEACFD","seq":2,"watch":"THX26XP3CRTJ","game":"da-luigi","status":"lobby","seats":[{"member":0,"name":"Inès","keys":["8ab5536f33bf97b06c230ab0e66cbd50"]}]}'),
	('NWYR9VSY', 28, NULL, NULL, '{"code":"NWYR9VSY","seq":28,"watch":"5VPE65K262RQ","game":"millesime","status":"lobby","seats":[{"member":1,"name":"Misiek","keys":["1be3edbd2d4e51a47ba3f9de9db8cf3e"]},{"member":0,"name":"Zoë","keys":["d31d822f36459bca6e96c3cc09382650"]}],"name":"Chez Zoë","host":1}');
INSERT INTO public.tables VALUES
	('6URS4B5J', 'NDZ8E93PBXZM'),
	('HZ2RNMGT', '2EJ5KEHGTDPR'),
	('NWYR9VSY', '5VPE65K262RQ'),
	('KKK9R864', 'EJT5NJFSHK5J'),
	('D3GUH3PE', '9RUT76UK2T53'),
	('U2WEHQB7', 'PXAPTTTVE737'),
	('N7S2B2KR', 'ETZBYN7N3NUQ'),
	('Z2TSNDB7', 'AM9MYP7W5KWR'),
	('9FF3VRR8', 'Z5J38J23JKK8'),
	('EUAZEDAD', '4X8ETPHAYBZB'),
	('CEZVQXY7', '9TJG7VE3VX6S'),
	('KZTJESWK', '22C33TT3ME8U'),
	('PGUXX9E8', 'HUUUBJ5HBM4W'),
	('ASKSAQWW', 'HEWQP7CDAKK9'),
	('9JDFZJYG', 'NPKFUFVVZ2C6'),
	('UPJEACFD', 'THX26XP3CRTJ');
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.card_set_uses
    ADD CONSTRAINT card_set_uses_pkey PRIMARY KEY (card_set, code);
ALTER TABLE ONLY public.card_sets
    ADD CONSTRAINT card_sets_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.checkpoints
    ADD CONSTRAINT checkpoints_pkey PRIMARY KEY (code, seq);
ALTER TABLE ONLY public.clock
    ADD CONSTRAINT clock_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.codes
    ADD CONSTRAINT codes_pkey PRIMARY KEY (code);
ALTER TABLE ONLY public.device_keys
    ADD CONSTRAINT device_keys_pkey PRIMARY KEY (device, code);
ALTER TABLE ONLY public.devices
    ADD CONSTRAINT devices_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.entries
    ADD CONSTRAINT entries_pkey PRIMARY KEY (code, seq);
ALTER TABLE ONLY public.finished_games
    ADD CONSTRAINT finished_games_pkey PRIMARY KEY (code, number);
ALTER TABLE ONLY public.marks
    ADD CONSTRAINT marks_pkey PRIMARY KEY (code);
ALTER TABLE ONLY public.memberships
    ADD CONSTRAINT memberships_pkey PRIMARY KEY (person, code, key);
ALTER TABLE ONLY public.pairings
    ADD CONSTRAINT pairings_code_key UNIQUE (code);
ALTER TABLE ONLY public.pairings
    ADD CONSTRAINT pairings_pkey PRIMARY KEY (device);
ALTER TABLE ONLY public.people
    ADD CONSTRAINT people_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.presence
    ADD CONSTRAINT presence_pkey PRIMARY KEY (code, server);
ALTER TABLE ONLY public.push_keys
    ADD CONSTRAINT push_keys_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.push_outbox
    ADD CONSTRAINT push_outbox_pkey PRIMARY KEY (subscription, code);
ALTER TABLE ONLY public.push_subscriptions
    ADD CONSTRAINT push_subscriptions_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.recovery_links
    ADD CONSTRAINT recovery_links_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.reviews
    ADD CONSTRAINT reviews_pkey PRIMARY KEY (code, checksum);
ALTER TABLE ONLY public.roster
    ADD CONSTRAINT roster_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.schemas
    ADD CONSTRAINT schemas_pkey PRIMARY KEY (revision);
ALTER TABLE ONLY public.servers
    ADD CONSTRAINT servers_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.summaries
    ADD CONSTRAINT summaries_pkey PRIMARY KEY (code);
ALTER TABLE ONLY public.tables
    ADD CONSTRAINT tables_pkey PRIMARY KEY (code);
ALTER TABLE ONLY public.tables
    ADD CONSTRAINT tables_watch_key UNIQUE (watch);
CREATE INDEX ix_card_set_uses_code ON public.card_set_uses USING btree (code);
CREATE INDEX ix_card_sets_maker ON public.card_sets USING btree (maker);
CREATE INDEX ix_device_keys_code ON public.device_keys USING btree (code);
CREATE INDEX ix_devices_person ON public.devices USING btree (person);
CREATE INDEX ix_devices_signed_out ON public.devices USING btree (signed_out);
CREATE INDEX ix_memberships_code ON public.memberships USING btree (code);
CREATE INDEX ix_pairings_asker ON public.pairings USING btree (asker);
CREATE INDEX ix_push_outbox_code ON public.push_outbox USING btree (code);
CREATE INDEX ix_push_outbox_due_at ON public.push_outbox USING btree (due_at);
CREATE INDEX ix_push_subscriptions_device ON public.push_subscriptions USING btree (device);
CREATE INDEX ix_push_subscriptions_endpoint ON public.push_subscriptions USING btree (endpoint);
CREATE INDEX ix_recovery_links_person ON public.recovery_links USING btree (person);
CREATE INDEX ix_summaries_due ON public.summaries USING btree (due);
ALTER TABLE ONLY public.card_set_uses
    ADD CONSTRAINT card_set_uses_card_set_fkey FOREIGN KEY (card_set) REFERENCES public.card_sets(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.card_set_uses
    ADD CONSTRAINT card_set_uses_code_fkey FOREIGN KEY (code) REFERENCES public.tables(code) ON DELETE CASCADE;
ALTER TABLE ONLY public.checkpoints
    ADD CONSTRAINT checkpoints_code_fkey FOREIGN KEY (code) REFERENCES public.tables(code) ON DELETE CASCADE;
ALTER TABLE ONLY public.device_keys
    ADD CONSTRAINT device_keys_code_fkey FOREIGN KEY (code) REFERENCES public.tables(code) ON DELETE CASCADE;
ALTER TABLE ONLY public.device_keys
    ADD CONSTRAINT device_keys_device_fkey FOREIGN KEY (device) REFERENCES public.devices(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.devices
    ADD CONSTRAINT devices_person_fkey FOREIGN KEY (person) REFERENCES public.people(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.entries
    ADD CONSTRAINT entries_code_fkey FOREIGN KEY (code) REFERENCES public.tables(code) ON DELETE CASCADE;
ALTER TABLE ONLY public.finished_games
    ADD CONSTRAINT finished_games_code_fkey FOREIGN KEY (code) REFERENCES public.tables(code) ON DELETE CASCADE;
ALTER TABLE ONLY public.memberships
    ADD CONSTRAINT memberships_code_fkey FOREIGN KEY (code) REFERENCES public.tables(code) ON DELETE CASCADE;
ALTER TABLE ONLY public.memberships
    ADD CONSTRAINT memberships_person_fkey FOREIGN KEY (person) REFERENCES public.people(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.pairings
    ADD CONSTRAINT pairings_device_fkey FOREIGN KEY (device) REFERENCES public.devices(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.presence
    ADD CONSTRAINT presence_server_fkey FOREIGN KEY (server) REFERENCES public.servers(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.push_outbox
    ADD CONSTRAINT push_outbox_code_fkey FOREIGN KEY (code) REFERENCES public.tables(code) ON DELETE CASCADE;
ALTER TABLE ONLY public.push_outbox
    ADD CONSTRAINT push_outbox_subscription_fkey FOREIGN KEY (subscription) REFERENCES public.push_subscriptions(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.push_subscriptions
    ADD CONSTRAINT push_subscriptions_device_fkey FOREIGN KEY (device) REFERENCES public.devices(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.recovery_links
    ADD CONSTRAINT recovery_links_person_fkey FOREIGN KEY (person) REFERENCES public.people(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.reviews
    ADD CONSTRAINT reviews_code_fkey FOREIGN KEY (code) REFERENCES public.tables(code) ON DELETE CASCADE;
ALTER TABLE ONLY public.summaries
    ADD CONSTRAINT summaries_code_fkey FOREIGN KEY (code) REFERENCES public.tables(code) ON DELETE CASCADE;
