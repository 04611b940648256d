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
	('b40ee053d04de7e6bdb8c9746fca6169', 'CZP5VBZA'),
	('6c9df1fe6d06c69f22749ac039a6be16', '4MXPT5Z3');
INSERT INTO public.card_sets VALUES
	('b40ee053d04de7e6bdb8c9746fca6169', NULL, 'garcon', 'Chez nous', 12, '{"game": "garcon", "name": "Chez nous", "language": "es", "cards": [["manzana", "1.50", "", ""], ["pl\u00e1tano", "2.00", "", ""], ["naranja", "2.50", "", ""], ["queso", "3.00", "", ""], ["pollo", "3.50", "", ""], ["arroz", "4.00", "", ""], ["huevo", "4.50", "", ""], ["leche", "5.00", "", ""], ["agua", "5.50", "", ""], ["pescado", "6.00", "", ""], ["zanahoria", "6.50", "", ""], ["helado", "7.00", "", ""]]}', 1798598299112),
	('6c9df1fe6d06c69f22749ac039a6be16', NULL, 'da-luigi', 'Chez nous', 48, '{"game": "da-luigi", "name": "Chez nous", "language": "es", "cards": [["10", "pizza", "0", ""], ["20", "pizza", "1", ""], ["30", "pizza", "2", ""], ["40", "pizza", "3", ""], ["50", "pizza", "4", ""], ["60", "pizza", "5", ""], ["10", "pizza", "6", ""], ["20", "pizza", "7", ""], ["30", "pizza", "8", ""], ["40", "pizza", "0", ""], ["50", "pizza", "1", ""], ["60", "pizza", "2", ""], ["10", "pizza", "3", ""], ["20", "pizza", "4", ""], ["30", "pizza", "5", ""], ["40", "pizza", "6", ""], ["50", "pizza", "7", ""], ["60", "pizza", "8", ""], ["10", "pizza", "0", ""], ["20", "pizza", "1", ""], ["30", "pizza", "2", ""], ["40", "pizza", "3", ""], ["50", "pizza", "4", ""], ["60", "pizza", "5", ""], ["10", "pizza", "6", ""], ["20", "pizza", "7", ""], ["30", "pizza", "8", ""], ["40", "pizza", "0", ""], ["50", "pizza", "1", ""], ["60", "pizza", "2", ""], ["10", "pizza", "3", ""], ["20", "pizza", "4", ""], ["30", "pizza", "5", ""], ["40", "pizza", "6", ""], ["50", "pizza", "7", ""], ["60", "pizza", "8", ""], ["10", "pizza", "0", ""], ["20", "pizza", "1", ""], ["30", "pizza", "2", ""], ["40", "pizza", "3", ""], ["50", "pizza", "4", ""], ["60", "pizza", "5", ""], ["10", "pizza", "6", ""], ["20", "pizza", "7", ""], ["30", "pizza", "8", ""], ["40", "pizza", "0", ""], ["50", "pizza", "1", ""], ["60", "pizza", "2", ""]]}', 1798598299117);
INSERT INTO public.checkpoints VALUES
	('CZP5VBZA', 120, 1, 'dbaa08d708fd3240', '\x789cbd56cd6ee336107e9582676141ead7f2b145811eda023d2d50c31046e4d8e25a22b512956d12e4d237e9b1e863047daf0ea99fd8488a2d16e81a814d0e67e69b9f8fc33c32bc43a3cdb91af123dbf3887d02271bb667e50f49f6fee7ddf7efe35fbe65113b43876c7fa0df415ac322718c98ed9db66664fb4766a0232764d66be9a601473269ec349c5b1847f24d368a1453021810d40cb80845b478f50a11ab75dbd28abca3614f1143185a8d43b5a11d085a367644433e5c805fa2a29556645aa71c916789e2a9c202f35ad53b5916697e92908bbca4e0240c6a31f5896d79f94cfcfebb061fbe3176f289b460ce139cbd3824b6d81e0eac03f300064826de659c7efcdf313ab0be7dfec381b1b48fdff1eb130303980f100e6e4c3e4e387afde456bfb76d3b8b6fb46118ec036dd25bed66c23b1bc437da2dca066993dd6a03a515a4b7b1e32841792ff9adba4fb5b18386707463d3603b9b145726c7a727ea1ff5c851bf43b11b6d7cc34ed08e4875a5d69a409b4540cc312fbc20aef4207dd55b7de7a36fadbca0dab41badb09256e1263943dbe270cff66e98685b5b57cd1eccd4b64f5b6fc9d5490fa39be511ebb0ab71f01d9df9c337cd5fedf35f1e982e49bb6a8fd45755697395c6c96d9b013b7b7715e4b227fd0a6aa2ac7c89f6933673960d3924a5618d738e426c51fca465037ffffe3f0722fe2d90780be4c7e73fe1ab97836efb05ef037d54ca7951f2535ce49c67059609079e8b2cc9925c9680c1fc542475b9131c100b05198f5325ca38ae45216ab12bea90692c8a127645ba93aa2c5399a85de67d6450e22ecdeb8cb2f6d46d60a06015de69893e824067f0143ef04844f1d14f394f24c20df9b8caef972135f3b5aaef5fe5ea67e0fdac142a02ed9cba6c41778b351a45c6d792931d3a1a845b385ed6d01d524b64baa5006671a7c71117b9bf0623fa1da3c22549918a384964a694a059083b9e2b99d3742cb962be9fd8b37d56ceb791563b5ae96e6d87bf9313b9ae60bb3e7d0bf7defb2189a3848a521e7d956878ef0f22ce231153a9e28284e05c488a0eb23ccab228db1d83b9a988e0e6bc96b8d1a3b3fe1a3f3269279f92f075927376eba83e2edc5b67cbcb1bc0fdd71a95b862566fe7f92304e78423ded413577a3ce8c59ff317c7a4e767ddf29886437af95c55e31928261197050f1fdf274b037d65423f8074fa8a1a0e2e58d5202f33c479d20ad74a1beb70ac3c79c299470b61c605c16913eab7968c5ed2b0aaa0b3feb5ed513aa0b22e446b60610af95cd8f4c82eda78967ca0b4d073014ecef79daf23f28dd1e8af43103bfccdcdb3d5ba669ea6c7e8aa7f2f7c31d3ec8b84e1b5ee05f3a3e6f3e06f4dc4195f7c097ebce2c7ff11ffd5209cc1e32f014f56f0e41a9c083db8af50fa74454fd95398419e84db3f57af1973a0a7fc1fc97d2c6e'),
	('4MXPT5Z3', 65, 1, 'dbaa08d708fd3240', '\x789ced57cd8edb36107e95826715202989b67c0b82223db4a7f6d2188630a246166b5972256ad3dd852f7d9ba28f11f4bd3a2359b28a55902040d34b0ebb4b7e9a9f8fc3e147eeb3c007ac5d7d4c3bfc4dec6420de81b7a5d889f097376ff5cfafbfffe9d5776f44208e7046b1db8b1cbead7a7774225087403417ef9aba13bb6781b9e3317966d039cb2e3d769ebec581e86cd3220dc9016b710d04425b396cd339c09ea2d9b2e9b026267e8838a7a2b1cbc9d9d8242f54812697c69aa4d07a132560659880c95019ca69a1cd07e791ef82aea847e475894fdfd44ddf1154417dece1c8307677effd5e2849d38b7b7a02facb637108f6422f5135a1e112d5131a2dd17042e3251a4da859a2f184fe8b8359e5b059e5b05de5205739a8550e7a9543b8ca215ae510af7230ab1c36ab1cb6ab1cbeeec5d7bdf8bff7e270bd9284914c7912ce416d4a57b36615507548b242eac69a3a03be6f59d66c53b3bc90c85ec0b2e854ee012962d5d813e6b375e9724c6d93e38c1ca1aab07d143bdff634cd1a9f8e11eabeaaaeb3b451a8c2b59d1ff1409cf19c61cb82360aa89c2ddf36efffe2c424fed564dd79a8f3d4d58b65147e9eb4786e1e16246f73b24f2123d5b677b6ef1c0bbaa2855040326a279e230b35b3f8d1d912fefee33f26223f4444cf447e78ff277c711674e19df071681fb3cdad01b545bbc58d4de82acbe3d85a8310ea1c140eee619160a455cc371e2631ca3c89e2700bd24689d9603654566551115ba93712948e12cc8c0d954ca431640391a65573eb96d012d91c1f9ce56bf9796867e016decb40059ab8d15dec87bcc37a7ccaf3db3d3df66b9a3dbe586b8b903f8e464345081d62d80adcf9e68d754ece4ba468da33bd05663a8c957486f21b33571181113ebbaec31bcec7a0439e09196ec2a430f4148875bc09b30462904a59a39330c4828f6de7f12276468da7914644cbbbf3b41d7c267b0a9dc27c7c2e153c72f4bdda069a8a220f5c257abf10129a40459a7e2202c1fb6151f421de047112183625f73aa506af8f53894bd7f9868ff1b3b04dcf4b525c273baeeefe5639dcba6f5297e54348f2af89995a1cb64b336a90365756af352b79b78aae2c661f318a079dbb3d10872f15743ecdf0085404a5938d0c232925ef51533573175c5ab0de2ddac2c309d30cec698c7fec5d8e5395ebc6639772e30cdf381be7a6ca523a570fb59bca45d0304ae1dcf093f582d60395f4d66425dcba8462de3ae9599c5ccd1df22bad89d6499b5578de7339c9e38a2cf25118608fbffb51571b5f8e4a7a08167b77ef95ba1f6311383c552f4ab0cc7c3cf99a1a8ef9d5e7e4d7537efd89f95f88e0985c7f4ef2704a1e2e93532bb7fe0b943e9ab247e23ae80f37e1fcbfc5cb8ed9d335fe0f3feed50a');
INSERT INTO public.clock VALUES
	(1, 12690, 1798598299129, 0, 12690);
INSERT INTO public.codes VALUES
	('M8P9FJB5'),
	('EJ93J5BDG5GE'),
	('V7G5HHQ3'),
	('VBP33QMWXUUJ'),
	('9J7HN4E6'),
	('DU24AJTA748X'),
	('CZP5VBZA'),
	('9H35WN8EW2QB'),
	('4MXPT5Z3'),
	('3YGZ2TCHSAEG'),
	('G37EXWHW'),
	('D9W29T4AETG4'),
	('EHKVV5WD'),
	('QNFKZAA4344D'),
	('HAU5GY3G'),
	('F6EUHYWYM289'),
	('Z363CA9S'),
	('N7S5XT2E5DDE'),
	('9V2EGFPW'),
	('EN5DEJBSBKPD'),
	('7UBQVFP3'),
	('8RUDPFAWBKJJ'),
	('2VE7F22Z'),
	('KTGM2SQ2C4WJ'),
	('B458ZF4H'),
	('F82WSDRG3TUR'),
	('FGMEWW4V'),
	('5DU4J8HKUU7Y'),
	('YQ5PVUSE'),
	('SGS4J6NV5PJ8'),
	('URS2JV32'),
	('RQRHJC3EETSP'),
	('825CNJXG'),
	('QHPC799C68ZN'),
	('CBVKZH6Q'),
	('WQ79MUKUCSCG');
INSERT INTO public.device_keys VALUES
	('42624e68475def3458aa05a8fbae8e90', 'M8P9FJB5', '9970ba8d6f391e8fd7fee26081a493a5'),
	('e52f4321ae434a30aea303722e88e67d', 'M8P9FJB5', '28e6449cd349a396d3f22c3c2d38e8c6'),
	('0a6d36a9810e5985ad0d1851fa5ad4f8', 'V7G5HHQ3', 'b10e60c6a682f7ff8b1609420d564db7'),
	('96387da3188f585f7c9e20d322ed66ca', 'V7G5HHQ3', 'ace36929d011741f167e57356ad7f220');
INSERT INTO public.devices VALUES
	('42624e68475def3458aa05a8fbae8e90', 'b8308fac449fdaaa053ecee148c800e0', '', true, 1000000, 1000000, false),
	('e52f4321ae434a30aea303722e88e67d', '9eb25b5f2b147ee71d8f59d644aed019', '', true, 1000000, 1000000, false),
	('0a6d36a9810e5985ad0d1851fa5ad4f8', '04f4e94f763f0141978379065e361b1c', '', true, 1210600000, 1210600000, false),
	('96387da3188f585f7c9e20d322ed66ca', '17c49e9441131369d7ab97a365777b72', '', true, 1210600000, 1210600000, false),
	('9dded7478dab7c14c6b372b264c4ae50', '05764b65f8aa56e4193e2a27bcb78b3b', '', false, 1297278000, 1297278000, false),
	('42dac301e12f79fd7a8481b25db66750', '05764b65f8aa56e4193e2a27bcb78b3b', '', false, 1297278000, 1297278000, false),
	('da52c09b32b8ce33eaf31907cbc1ba64', '91f92aa97e8f48bb804faee6c41dbb95', '', false, 1297278000, 1297278000, false);
INSERT INTO public.entries VALUES
	('M8P9FJB5', 1, 4494749915060311949, 1798598286592, '{"format":1,"at":1000000,"by":-1,"command":{"do":"open","watch":"EJ93J5BDG5GE","game":"da-luigi","rules":1,"options":{"edition":"basic"},"name":"Zo\u00eb","key":"9970ba8d6f391e8fd7fee26081a493a5","settings":{"pace":"days"}}}'),
	('M8P9FJB5', 2, 4494749915060311950, 1798598286647, '{"format":1,"at":1000000,"by":-1,"command":{"do":"add_key","key":"9970ba8d6f391e8fd7fee26081a493a5","new":"8494f32b61452647ee7d9c9d52719a0f"}}'),
	('M8P9FJB5', 3, 4494749915060311951, 1798598286690, '{"format":1,"at":1000000,"by":-1,"command":{"do":"join","name":"Micha\u0142","sit":true,"key":"28e6449cd349a396d3f22c3c2d38e8c6","keep_result":false}}'),
	('M8P9FJB5', 4, 4494749915060311952, 1798598286700, '{"format":1,"at":1000000,"by":-1,"command":{"do":"add_key","key":"28e6449cd349a396d3f22c3c2d38e8c6","new":"a8d9c9824294904a5fac4019e552e438"}}'),
	('M8P9FJB5', 5, 4494749915060311953, 1798598286710, '{"format":1,"at":1000000,"by":0,"command":{"do":"start","first_seat":0,"seed":"b2e5a33a963b818be7c852469b42698e","whim":"799b2e90bbfbdf24ee14c5e1fe251673","solo":false}}'),
	('M8P9FJB5', 6, 4494749915060311954, 1798598286716, '{"format":1,"at":1210600000,"by":-1,"command":{"do":"mark_silent","due":1210600000}}'),
	('M8P9FJB5', 7, 4494749915060311955, 1798598286729, '{"format":1,"at":1210600000,"by":-1,"command":{"do":"note_visit","member":1}}'),
	('M8P9FJB5', 8, 4494749915060311956, 1798598286734, '{"format":1,"at":1210600000,"by":-1,"command":{"do":"pass_hosting","absent":0,"heir":1,"returns":true}}'),
	('M8P9FJB5', 9, 4494749915060311957, 1798598286753, '{"format":1,"at":1210600000,"by":1,"command":{"do":"stand_in","member":0}}'),
	('M8P9FJB5', 10, 4494749915060311958, 1798598286760, '{"format":1,"at":1210600000,"by":0,"command":{"do":"come_back"}}'),
	('M8P9FJB5', 11, 4494749915060311959, 1798598286761, '{"format":1,"at":1210600000,"by":-1,"command":{"do":"return_hosting","member":0}}'),
	('V7G5HHQ3', 1, 4494749915060311960, 1798598286860, '{"format":1,"at":1210600000,"by":-1,"command":{"do":"open","watch":"VBP33QMWXUUJ","game":"millesime","rules":1,"options":{},"name":"Zo\u00eb","key":"b10e60c6a682f7ff8b1609420d564db7","settings":{"pace":"days","turn_seconds":86400}}}'),
	('V7G5HHQ3', 2, 4494749915060311961, 1798598286878, '{"format":1,"at":1210600000,"by":-1,"command":{"do":"add_key","key":"b10e60c6a682f7ff8b1609420d564db7","new":"4dcd0ece64b8260531b4975aa1d068b0"}}'),
	('V7G5HHQ3', 3, 4494749915060311962, 1798598286901, '{"format":1,"at":1210600000,"by":-1,"command":{"do":"join","name":"Micha\u0142","sit":true,"key":"ace36929d011741f167e57356ad7f220","keep_result":false}}'),
	('V7G5HHQ3', 4, 4494749915060311963, 1798598286906, '{"format":1,"at":1210600000,"by":-1,"command":{"do":"add_key","key":"ace36929d011741f167e57356ad7f220","new":"24ddd4b7a31b806e131607853b7f1ae4"}}'),
	('V7G5HHQ3', 5, 4494749915060311964, 1798598286914, '{"format":1,"at":1210600000,"by":0,"command":{"do":"start","first_seat":0,"seed":"9e808d88a8349a584791950ae13cd5a2","whim":"aa76585b50fb91142c0b7dca9094a47d","solo":false}}'),
	('V7G5HHQ3', 6, 4494749915060311965, 1798598286919, '{"format":1,"at":1210600000,"by":1,"command":{"do":"plan","choices":{"never_transfer":true}}}'),
	('V7G5HHQ3', 7, 4494749915060311966, 1798598286921, '{"format":1,"at":1279720000,"by":-1,"command":{"do":"remind","due":1275400000}}'),
	('V7G5HHQ3', 8, 4494749915060311967, 1798598286929, '{"format":1,"at":1297000000,"by":-1,"command":{"do":"bot_play","step":1,"seat":1,"played":0,"actions":[{"type":"bid","tiles":["muscadet","muscadet"],"jokers":0}],"overdue":1297000000}}'),
	('V7G5HHQ3', 9, 4494749915060311968, 1798598286936, '{"format":1,"at":1297000000,"by":-1,"command":{"do":"bot_play","step":1,"seat":0,"played":0,"actions":[{"type":"bid","tiles":["cidre","cidre"],"jokers":0}],"overdue":1297000000}}'),
	('9J7HN4E6', 1, 4494749915060311969, 1798598286948, '{"format":1,"at":1297000000,"by":-1,"command":{"do":"open","watch":"DU24AJTA748X","game":"garcon","rules":1,"options":{"naming":"typed","hourglass_seconds":40,"reading_seconds":2},"name":"Zo\u00eb","key":"eb9adb866fed357b15dd0b83564fb7da"}}'),
	('9J7HN4E6', 2, 4494749915060311970, 1798598286967, '{"format":1,"at":1297000000,"by":-1,"command":{"do":"join","name":"Micha\u0142","sit":true,"key":"98943fe0ec00f9438b493dbf48b4eef8","keep_result":false}}'),
	('9J7HN4E6', 3, 4494749915060311971, 1798598286974, '{"format":1,"at":1297000000,"by":-1,"command":{"do":"join","name":"L\u00e9a","sit":true,"key":"0ff3aab0e4f9f024370630c679246605","keep_result":false}}'),
	('9J7HN4E6', 4, 4494749915060311972, 1798598286994, '{"format":1,"at":1297000000,"by":-1,"command":{"do":"join","name":"Jonas","sit":true,"key":"73fb2df5999ba1b56d7d9f2052c04c76","keep_result":false}}'),
	('9J7HN4E6', 5, 4494749915060311973, 1798598287000, '{"format":1,"at":1297000000,"by":0,"command":{"do":"put_cards","id":"children","cards":{"game":"garcon","built_in":"children"}}}'),
	('9J7HN4E6', 6, 4494749915060311974, 1798598287002, '{"format":1,"at":1297000000,"by":0,"command":{"do":"choose_game","game":"millesime","rules":1,"options":{}}}'),
	('9J7HN4E6', 7, 4494749915060311975, 1798598287008, '{"format":1,"at":1297000000,"by":0,"command":{"do":"set_options","options":{"rounds":2}}}'),
	('9J7HN4E6', 8, 4494749915060311976, 1798598287012, '{"format":1,"at":1297000000,"by":0,"command":{"do":"set_first","member":1}}'),
	('9J7HN4E6', 9, 4494749915060311977, 1798598287017, '{"format":1,"at":1297000000,"by":0,"command":{"do":"set_house","rules":{"hints":true,"turn_seconds":60,"bot_pace":"quick"}}}'),
	('9J7HN4E6', 10, 4494749915060311978, 1798598287027, '{"format":1,"at":1297000000,"by":0,"command":{"do":"name_table","name":"Chez Zo\u00eb"}}'),
	('9J7HN4E6', 11, 4494749915060311979, 1798598287030, '{"format":1,"at":1297000000,"by":1,"command":{"do":"rename","name":"Misiek"}}'),
	('9J7HN4E6', 12, 4494749915060311980, 1798598287033, '{"format":1,"at":1297000000,"by":0,"command":{"do":"unseat","member":2}}'),
	('9J7HN4E6', 13, 4494749915060311981, 1798598287035, '{"format":1,"at":1297000000,"by":2,"command":{"do":"sit","keep_result":true}}'),
	('9J7HN4E6', 14, 4494749915060311982, 1798598287038, '{"format":1,"at":1297000000,"by":2,"command":{"do":"leave"}}'),
	('9J7HN4E6', 15, 4494749915060311983, 1798598287041, '{"format":1,"at":1297000000,"by":0,"command":{"do":"remove","member":3}}'),
	('9J7HN4E6', 16, 4494749915060311984, 1798598287045, '{"format":1,"at":1297000000,"by":0,"command":{"do":"reseat","member":1,"seat":0}}'),
	('9J7HN4E6', 17, 4494749915060311985, 1798598287047, '{"format":1,"at":1297000000,"by":1,"command":{"do":"say","text":"Dzie\u0144 dobry \ud83c\udf77"}}'),
	('9J7HN4E6', 18, 4494749915060311986, 1798598287049, '{"format":1,"at":1297000000,"by":1,"command":{"do":"add_reactions","tallies":[{"reaction":"laugh","member":1,"count":1}]}}'),
	('9J7HN4E6', 19, 4494749915060311987, 1798598287052, '{"format":1,"at":1297000000,"by":1,"command":{"do":"offer_seat","handover":"f84dece12be73fcb2412376d6b575f0b"}}'),
	('9J7HN4E6', 20, 4494749915060311988, 1798598287054, '{"format":1,"at":1297000000,"by":-1,"command":{"do":"move_seat","handover":"f84dece12be73fcb2412376d6b575f0b","key":"d87ee51b42f23a741d453f64cd5c323c"}}'),
	('9J7HN4E6', 21, 4494749915060311989, 1798598287059, '{"format":1,"at":1297000000,"by":0,"command":{"do":"start","first_seat":0,"seed":"211c3414c3e758331b01e16683c3d5ca","whim":"1d2b0e2a98bd9b5a2f81fc389a38ab51","solo":false}}'),
	('9J7HN4E6', 22, 4494749915060311990, 1798598287061, '{"format":1,"at":1297000000,"by":0,"command":{"do":"pause"}}'),
	('9J7HN4E6', 23, 4494749915060311991, 1798598287063, '{"format":1,"at":1297000000,"by":0,"command":{"do":"resume"}}'),
	('9J7HN4E6', 24, 4494749915060311992, 1798598287065, '{"format":1,"at":1297000000,"by":0,"command":{"do":"wind_up","step":1}}'),
	('9J7HN4E6', 25, 4494749915060311993, 1798598287069, '{"format":1,"at":1297000000,"by":0,"command":{"do":"to_lobby","step":1}}'),
	('9J7HN4E6', 26, 4494749915060311994, 1798598287082, '{"format":1,"at":1297000000,"by":0,"command":{"do":"make_host","member":1}}'),
	('CZP5VBZA', 1, 4494749915060311995, 1798598287126, '{"format":1,"at":1297000000,"by":-1,"command":{"do":"open","watch":"9H35WN8EW2QB","game":"garcon","rules":1,"options":{"naming":"pictures","hourglass_seconds":40,"reading_seconds":1,"garcons":4,"bills":"open"},"name":"Zo\u00eb","key":"d400790f2760057e930a06153536c9ae"}}'),
	('CZP5VBZA', 2, 4494749915060311996, 1798598287147, '{"format":1,"at":1297000000,"by":0,"command":{"do":"put_cards","id":"b40ee053d04de7e6bdb8c9746fca6169","cards":{"game":"garcon","name":"Chez nous","language":"es","cards":[["manzana","1.50","",""],["pl\u00e1tano","2.00","",""],["naranja","2.50","",""],["queso","3.00","",""],["pollo","3.50","",""],["arroz","4.00","",""],["huevo","4.50","",""],["leche","5.00","",""],["agua","5.50","",""],["pescado","6.00","",""],["zanahoria","6.50","",""],["helado","7.00","",""]]}}}'),
	('CZP5VBZA', 3, 4494749915060311997, 1798598287169, '{"format":1,"at":1297000000,"by":-1,"command":{"do":"join","name":"Micha\u0142","sit":true,"key":"f73b9810aee7da5024d1922b171b187b","keep_result":false}}'),
	('CZP5VBZA', 4, 4494749915060311998, 1798598287190, '{"format":1,"at":1297000000,"by":-1,"command":{"do":"join","name":"L\u00e9a","sit":true,"key":"2179a8748cd994c3d85536c5a9e846b5","keep_result":false}}'),
	('CZP5VBZA', 5, 4494749915060311999, 1798598287212, '{"format":1,"at":1297000000,"by":0,"command":{"do":"start","first_seat":0,"seed":"23fa9b592803463be34ca46c35ea7ddd","whim":"27633741233c5dd1169a806dc697490d","solo":false}}'),
	('CZP5VBZA', 6, 4494749915060312000, 1798598287275, '{"format":1,"at":1297000000,"by":0,"command":{"do":"play","step":1,"actions":[{"type":"order"}]},"id":"b0ae97554ad0473392b1d1ee7f177a3e","digest":"d031b9bfa6d19e81"}'),
	('CZP5VBZA', 7, 4494749915060312001, 1798598287287, '{"format":1,"at":1297001000,"by":-1,"command":{"do":"time_up","step":2,"deadline":1297001000}}'),
	('CZP5VBZA', 8, 4494749915060312002, 1798598287307, '{"format":1,"at":1297001000,"by":1,"command":{"do":"play","step":3,"actions":[{"type":"challenge"}]},"id":"8404ec7799fe40408f8da054bfd0d808","digest":"3d2227dbee2b20be"}'),
	('CZP5VBZA', 9, 4494749915060312003, 1798598287328, '{"format":1,"at":1297001000,"by":2,"command":{"do":"play","step":4,"actions":[{"type":"pick","item":"d8"}]},"id":"ecd91dc6f0324872830a010bb863b648","digest":"2511c2e59e22df41"}'),
	('CZP5VBZA', 10, 4494749915060312004, 1798598287358, '{"format":1,"at":1297001000,"by":2,"command":{"do":"play","step":4,"actions":[{"type":"pick","item":"d12"}]},"id":"3d2d37a4351d43e9930d032a2f234839","digest":"f4aae0db6199b1d4"}'),
	('CZP5VBZA', 11, 4494749915060312005, 1798598287378, '{"format":1,"at":1297001000,"by":0,"command":{"do":"play","step":4,"actions":[{"type":"pick","item":"d4"}]},"id":"9b649113570d45eaa79657ba6330fd56","digest":"e6a218bd6b5879b0"}'),
	('CZP5VBZA', 12, 4494749915060312006, 1798598287398, '{"format":1,"at":1297001000,"by":2,"command":{"do":"play","step":4,"actions":[{"type":"pick","item":"d5"}]},"id":"998d0d9b20f640aeb114c00540d7d04f","digest":"80c5794d53a9560f"}'),
	('CZP5VBZA', 13, 4494749915060312007, 1798598287415, '{"format":1,"at":1297001000,"by":2,"command":{"do":"play","step":4,"actions":[{"type":"pick","item":"d4"}]},"id":"a823907fb8914a58ac1eaf8dc154cefd","digest":"e6a218bd6b5879b0"}'),
	('CZP5VBZA', 14, 4494749915060312008, 1798598287439, '{"format":1,"at":1297001000,"by":2,"command":{"do":"play","step":4,"actions":[{"type":"pick","item":"d5"}]},"id":"60dc9d863a8e4f9f84a839228c3ef1ab","digest":"80c5794d53a9560f"}'),
	('CZP5VBZA', 15, 4494749915060312009, 1798598287459, '{"format":1,"at":1297001000,"by":2,"command":{"do":"play","step":4,"actions":[{"type":"pick","item":"d2"}]},"id":"4b0db9919043415db71310df2353689b","digest":"542d964510852a74"}'),
	('CZP5VBZA', 16, 4494749915060312010, 1798598287475, '{"format":1,"at":1297001000,"by":0,"command":{"do":"play","step":4,"actions":[{"type":"give_up"}]},"id":"410fa07b37dc482cb3586d8efc5813da","digest":"7f2fc2d2101c324f"}'),
	('CZP5VBZA', 17, 4494749915060312011, 1798598287480, '{"format":1,"at":1297003000,"by":-1,"command":{"do":"time_up","step":5,"deadline":1297003000}}'),
	('CZP5VBZA', 18, 4494749915060312012, 1798598287501, '{"format":1,"at":1297003000,"by":0,"command":{"do":"play","step":6,"actions":[{"type":"order"}]},"id":"9aea92faca8a4065903e5a556263e5be","digest":"9858939818a80e06"}'),
	('CZP5VBZA', 19, 4494749915060312013, 1798598287512, '{"format":1,"at":1297004000,"by":-1,"command":{"do":"time_up","step":7,"deadline":1297004000}}'),
	('CZP5VBZA', 20, 4494749915060312014, 1798598287560, '{"format":1,"at":1297004000,"by":1,"command":{"do":"play","step":8,"actions":[{"type":"order"}]},"id":"1a5db7866c7e4011b59500cd68a9240e","digest":"54cc4c26945be4db"}'),
	('CZP5VBZA', 21, 4494749915060312015, 1798598287578, '{"format":1,"at":1297004000,"by":1,"command":{"do":"play","step":9,"actions":[{"type":"pick","item":"d1"}]},"id":"89f771aaaf804df18e6c39602f147fdc","digest":"43b397cdc870d5ff"}'),
	('CZP5VBZA', 22, 4494749915060312016, 1798598287584, '{"format":1,"at":1297006000,"by":-1,"command":{"do":"time_up","step":10,"deadline":1297006000}}'),
	('CZP5VBZA', 23, 4494749915060312017, 1798598287610, '{"format":1,"at":1297006000,"by":2,"command":{"do":"play","step":11,"actions":[{"type":"order"}]},"id":"aae077af62c544aeb785dded84a26818","digest":"130fa2395f03c03f"}'),
	('CZP5VBZA', 24, 4494749915060312018, 1798598287623, '{"format":1,"at":1297006000,"by":0,"command":{"do":"play","step":12,"actions":[{"type":"order"}]},"id":"51649b6dbb964bda97cca1d40163732a","digest":"2239b85a1b5e5f5a"}'),
	('CZP5VBZA', 25, 4494749915060312019, 1798598287632, '{"format":1,"at":1297007000,"by":-1,"command":{"do":"time_up","step":13,"deadline":1297007000}}'),
	('CZP5VBZA', 26, 4494749915060312020, 1798598287651, '{"format":1,"at":1297007000,"by":1,"command":{"do":"play","step":14,"actions":[{"type":"challenge"}]},"id":"58056b5f42d5408da36d18a7815e3266","digest":"17ebf94b2236041a"}'),
	('CZP5VBZA', 27, 4494749915060312021, 1798598287671, '{"format":1,"at":1297007000,"by":2,"command":{"do":"play","step":15,"actions":[{"type":"give_up"}]},"id":"e3610c515c0849bebb07344cf45cc194","digest":"09665486c27d8daa"}'),
	('CZP5VBZA', 28, 4494749915060312022, 1798598287689, '{"format":1,"at":1297007000,"by":0,"command":{"do":"play","step":15,"actions":[{"type":"pick","item":"d7"}]},"id":"b967b71c63a44796ab1a12cebf3a9742","digest":"89b98c365261b64a"}'),
	('CZP5VBZA', 29, 4494749915060312023, 1798598287712, '{"format":1,"at":1297007000,"by":0,"command":{"do":"play","step":15,"actions":[{"type":"pick","item":"d9"}]},"id":"80a24021d4b448f18a569afe704bb73e","digest":"74f071fe0ad9733b"}'),
	('CZP5VBZA', 30, 4494749915060312024, 1798598287722, '{"format":1,"at":1297009000,"by":-1,"command":{"do":"time_up","step":16,"deadline":1297009000}}'),
	('CZP5VBZA', 31, 4494749915060312025, 1798598287759, '{"format":1,"at":1297009000,"by":1,"command":{"do":"play","step":17,"actions":[{"type":"order"}]},"id":"8f5dc6ff8a47461b9279b9d09dd0a257","digest":"535da2fed7d35d5c"}'),
	('CZP5VBZA', 32, 4494749915060312026, 1798598287769, '{"format":1,"at":1297010000,"by":-1,"command":{"do":"time_up","step":18,"deadline":1297010000}}'),
	('CZP5VBZA', 33, 4494749915060312027, 1798598287792, '{"format":1,"at":1297010000,"by":2,"command":{"do":"play","step":19,"actions":[{"type":"challenge"}]},"id":"480e3a445bf949a7842e53191c06349c","digest":"8144db0d5d121981"}'),
	('CZP5VBZA', 34, 4494749915060312028, 1798598287833, '{"format":1,"at":1297010000,"by":0,"command":{"do":"play","step":20,"actions":[{"type":"pick","item":"d11"}]},"id":"f919ddb50eb3477b8ca3f097827cf537","digest":"f41bda02acbf504f"}'),
	('CZP5VBZA', 35, 4494749915060312029, 1798598287852, '{"format":1,"at":1297010000,"by":0,"command":{"do":"play","step":20,"actions":[{"type":"give_up"}]},"id":"da0191a257e840a9af2a4e1530c3fe24","digest":"97e5fc3441d65621"}'),
	('CZP5VBZA', 36, 4494749915060312030, 1798598287866, '{"format":1,"at":1297010000,"by":1,"command":{"do":"play","step":20,"actions":[{"type":"pick","item":"d6"}]},"id":"71848b1098a74f5899afe98bc3b2d97f","digest":"ac69887b3d2e1e41"}'),
	('CZP5VBZA', 37, 4494749915060312031, 1798598287886, '{"format":1,"at":1297010000,"by":1,"command":{"do":"play","step":20,"actions":[{"type":"pick","item":"d3"}]},"id":"ab25853bb4de4c95aac530d60a9950ae","digest":"c454de429890bb0c"}'),
	('CZP5VBZA', 38, 4494749915060312032, 1798598287903, '{"format":1,"at":1297010000,"by":1,"command":{"do":"play","step":20,"actions":[{"type":"pick","item":"d2"}]},"id":"d04fd12cb5424f149935df4738a6670f","digest":"07dfc19f08d69e78"}'),
	('CZP5VBZA', 39, 4494749915060312033, 1798598287920, '{"format":1,"at":1297010000,"by":1,"command":{"do":"play","step":20,"actions":[{"type":"pick","item":"d8"}]},"id":"c6eb7798ec914994a88247aa17703017","digest":"1dc1031760e4cfe1"}'),
	('CZP5VBZA', 40, 4494749915060312034, 1798598287934, '{"format":1,"at":1297010000,"by":1,"command":{"do":"play","step":20,"actions":[{"type":"pick","item":"d8"}]},"id":"90a5c73708924720b877794fb8f7a836","digest":"1dc1031760e4cfe1"}'),
	('CZP5VBZA', 41, 4494749915060312035, 1798598287956, '{"format":1,"at":1297010000,"by":1,"command":{"do":"play","step":20,"actions":[{"type":"give_up"}]},"id":"16cbd55eb3364617b04833356ad54f18","digest":"97e5fc3441d65621"}'),
	('CZP5VBZA', 42, 4494749915060312036, 1798598287976, '{"format":1,"at":1297012000,"by":-1,"command":{"do":"time_up","step":21,"deadline":1297012000}}'),
	('CZP5VBZA', 43, 4494749915060312037, 1798598287998, '{"format":1,"at":1297012000,"by":1,"command":{"do":"play","step":22,"actions":[{"type":"order"}]},"id":"e182f41222a1420abec743b46b93fa52","digest":"2e4c61674293c023"}'),
	('CZP5VBZA', 44, 4494749915060312038, 1798598288009, '{"format":1,"at":1297013000,"by":-1,"command":{"do":"time_up","step":23,"deadline":1297013000}}'),
	('CZP5VBZA', 45, 4494749915060312039, 1798598288024, '{"format":1,"at":1297013000,"by":2,"command":{"do":"play","step":24,"actions":[{"type":"challenge"}]},"id":"db1474e630aa4796940ad88a5bbe3e6a","digest":"a24663c8f659bd99"}'),
	('CZP5VBZA', 46, 4494749915060312040, 1798598288038, '{"format":1,"at":1297013000,"by":1,"command":{"do":"play","step":25,"actions":[{"type":"pick","item":"d9"}]},"id":"6af5dbbdb1d94635822932a3a32b2967","digest":"bdfad37c07f735d7"}'),
	('CZP5VBZA', 47, 4494749915060312041, 1798598288052, '{"format":1,"at":1297013000,"by":0,"command":{"do":"play","step":25,"actions":[{"type":"pick","item":"d2"}]},"id":"3c9ff605b5da444ab776ee4cd8515afb","digest":"893ab80d6f892a81"}'),
	('CZP5VBZA', 48, 4494749915060312042, 1798598288071, '{"format":1,"at":1297013000,"by":0,"command":{"do":"play","step":25,"actions":[{"type":"pick","item":"d3"}]},"id":"fafdcc44b7cb4131b9efc426b0ca0c34","digest":"f60b3b6c3c102541"}'),
	('CZP5VBZA', 49, 4494749915060312043, 1798598288090, '{"format":1,"at":1297013000,"by":1,"command":{"do":"play","step":25,"actions":[{"type":"pick","item":"d11"}]},"id":"f79642c798ed44229ddbdbbb4d3e0df1","digest":"4921ebc6c21e0642"}'),
	('CZP5VBZA', 50, 4494749915060312044, 1798598288100, '{"format":1,"at":1297015000,"by":-1,"command":{"do":"time_up","step":26,"deadline":1297015000}}'),
	('CZP5VBZA', 51, 4494749915060312045, 1798598288114, '{"format":1,"at":1297015000,"by":2,"command":{"do":"play","step":27,"actions":[{"type":"order"}]},"id":"62a6799f453341f882ad114b89c327df","digest":"b9fad1418f824542"}'),
	('CZP5VBZA', 52, 4494749915060312046, 1798598288126, '{"format":1,"at":1297016000,"by":-1,"command":{"do":"time_up","step":28,"deadline":1297016000}}'),
	('CZP5VBZA', 53, 4494749915060312047, 1798598288146, '{"format":1,"at":1297016000,"by":0,"command":{"do":"play","step":29,"actions":[{"type":"challenge"}]},"id":"c9807396eb06441a85efb6c3caf359e5","digest":"2fb09862909e0d29"}'),
	('CZP5VBZA', 54, 4494749915060312048, 1798598288164, '{"format":1,"at":1297016000,"by":2,"command":{"do":"play","step":30,"actions":[{"type":"give_up"}]},"id":"e583b732704d4ceeaf08f2ac308f6929","digest":"5e4ad8d6cc02a2f5"}'),
	('CZP5VBZA', 55, 4494749915060312049, 1798598288176, '{"format":1,"at":1297016000,"by":1,"command":{"do":"play","step":30,"actions":[{"type":"pick","item":"d3"}]},"id":"10fbe1b836df435ebed0984b7ff67cb1","digest":"d35bb050efc304c6"}'),
	('CZP5VBZA', 56, 4494749915060312050, 1798598288191, '{"format":1,"at":1297016000,"by":1,"command":{"do":"play","step":30,"actions":[{"type":"pick","item":"d9"}]},"id":"669a7ee408f5474fba83c4b1f61bf611","digest":"8db406f5b71b307a"}'),
	('CZP5VBZA', 57, 4494749915060312051, 1798598288211, '{"format":1,"at":1297016000,"by":1,"command":{"do":"play","step":30,"actions":[{"type":"pick","item":"d1"}]},"id":"667019558f2f46e68742e35c764fe96a","digest":"48c640debae38ebe"}'),
	('CZP5VBZA', 58, 4494749915060312052, 1798598288231, '{"format":1,"at":1297016000,"by":1,"command":{"do":"play","step":30,"actions":[{"type":"pick","item":"d10"}]},"id":"531534ee83ea400daa6c2277d48dc4d2","digest":"54563cbc0759396d"}'),
	('CZP5VBZA', 59, 4494749915060312053, 1798598288259, '{"format":1,"at":1297016000,"by":1,"command":{"do":"play","step":30,"actions":[{"type":"give_up"}]},"id":"e71cb6f119d04a0b8c76f03f8af76a67","digest":"5e4ad8d6cc02a2f5"}'),
	('CZP5VBZA', 60, 4494749915060312054, 1798598288268, '{"format":1,"at":1297018000,"by":-1,"command":{"do":"time_up","step":31,"deadline":1297018000}}'),
	('CZP5VBZA', 61, 4494749915060312055, 1798598288290, '{"format":1,"at":1297018000,"by":2,"command":{"do":"play","step":32,"actions":[{"type":"order"}]},"id":"8de407accaf942f188e9f6f9619989bf","digest":"0040dde54cbf8b7b"}'),
	('CZP5VBZA', 62, 4494749915060312056, 1798598288296, '{"format":1,"at":1297019000,"by":-1,"command":{"do":"time_up","step":33,"deadline":1297019000}}'),
	('CZP5VBZA', 63, 4494749915060312057, 1798598288313, '{"format":1,"at":1297019000,"by":0,"command":{"do":"play","step":34,"actions":[{"type":"challenge"}]},"id":"f07a099797614bc296224495e471e9c0","digest":"ef0d0eea64660a72"}'),
	('CZP5VBZA', 64, 4494749915060312058, 1798598288334, '{"format":1,"at":1297019000,"by":2,"command":{"do":"play","step":35,"actions":[{"type":"pick","item":"d5"}]},"id":"e4fed5e212e3474182308355d37d7a5e","digest":"dfc6f10bbbd10074"}'),
	('CZP5VBZA', 65, 4494749915060312059, 1798598288352, '{"format":1,"at":1297019000,"by":2,"command":{"do":"play","step":35,"actions":[{"type":"pick","item":"d10"}]},"id":"9be29bafc5b844c497f95afef7c7f8c4","digest":"66452ad92fc8d8e1"}'),
	('CZP5VBZA', 66, 4494749915060312060, 1798598288378, '{"format":1,"at":1297019000,"by":1,"command":{"do":"play","step":35,"actions":[{"type":"pick","item":"d9"}]},"id":"a1e6ab1dd64e479f8fb05471b7188275","digest":"0caf0eac89410739"}'),
	('CZP5VBZA', 67, 4494749915060312061, 1798598288417, '{"format":1,"at":1297019000,"by":1,"command":{"do":"play","step":35,"actions":[{"type":"pick","item":"d10"}]},"id":"600af63c45e7478088ffd4b02e7dee77","digest":"66452ad92fc8d8e1"}'),
	('CZP5VBZA', 68, 4494749915060312062, 1798598288440, '{"format":1,"at":1297019000,"by":2,"command":{"do":"play","step":35,"actions":[{"type":"pick","item":"d5"}]},"id":"cff10244b97944bc87cade4e68d6e612","digest":"dfc6f10bbbd10074"}'),
	('CZP5VBZA', 104, 4494749915060312098, 1798598289017, '{"format":1,"at":1297028000,"by":-1,"command":{"do":"time_up","step":49,"deadline":1297028000}}'),
	('CZP5VBZA', 69, 4494749915060312063, 1798598288459, '{"format":1,"at":1297019000,"by":2,"command":{"do":"play","step":35,"actions":[{"type":"pick","item":"d11"}]},"id":"8e75673721cf4f528aa0795f9ec5ac65","digest":"19b624e3f16eea8e"}'),
	('CZP5VBZA', 70, 4494749915060312064, 1798598288488, '{"format":1,"at":1297019000,"by":2,"command":{"do":"play","step":35,"actions":[{"type":"pick","item":"d8"}]},"id":"c5928b34cac04c369016353033c7dc46","digest":"9afa7b4bad925976"}'),
	('CZP5VBZA', 71, 4494749915060312065, 1798598288506, '{"format":1,"at":1297019000,"by":1,"command":{"do":"play","step":35,"actions":[{"type":"pick","item":"d6"}]},"id":"41d54a1949024073934761240f4fc0f5","digest":"7a633c18b9779177"}'),
	('CZP5VBZA', 72, 4494749915060312066, 1798598288521, '{"format":1,"at":1297021000,"by":-1,"command":{"do":"time_up","step":36,"deadline":1297021000}}'),
	('CZP5VBZA', 73, 4494749915060312067, 1798598288540, '{"format":1,"at":1297021000,"by":0,"command":{"do":"play","step":37,"actions":[{"type":"order"}]},"id":"ec594a93cf3f4c6b8010c1c98763ff6b","digest":"69fbd118f62f61fa"}'),
	('CZP5VBZA', 74, 4494749915060312068, 1798598288555, '{"format":1,"at":1297021000,"by":1,"command":{"do":"play","step":38,"actions":[{"type":"order"}]},"id":"ca3e7378071b4ab3bd616eee517820c1","digest":"edddbefcf0099729"}'),
	('CZP5VBZA', 75, 4494749915060312069, 1798598288566, '{"format":1,"at":1297022000,"by":-1,"command":{"do":"time_up","step":39,"deadline":1297022000}}'),
	('CZP5VBZA', 76, 4494749915060312070, 1798598288593, '{"format":1,"at":1297022000,"by":2,"command":{"do":"play","step":40,"actions":[{"type":"challenge"}]},"id":"941b994da3bb4ce1a7935d8f739a820b","digest":"21b29f2173f5d00d"}'),
	('CZP5VBZA', 77, 4494749915060312071, 1798598288605, '{"format":1,"at":1297022000,"by":0,"command":{"do":"play","step":41,"actions":[{"type":"pick","item":"d11"}]},"id":"86f5b959245a4928b312a12d41eac90c","digest":"4347656a60d71768"}'),
	('CZP5VBZA', 78, 4494749915060312072, 1798598288618, '{"format":1,"at":1297022000,"by":0,"command":{"do":"play","step":41,"actions":[{"type":"pick","item":"d8"}]},"id":"f180226bf1904c48adb041bff2cc83fb","digest":"7d705521fe90f594"}'),
	('CZP5VBZA', 79, 4494749915060312073, 1798598288631, '{"format":1,"at":1297022000,"by":1,"command":{"do":"play","step":41,"actions":[{"type":"pick","item":"d3"}]},"id":"606e0cdabb574d78b037252b06162fd2","digest":"8870b36e4fa1e549"}'),
	('CZP5VBZA', 80, 4494749915060312074, 1798598288645, '{"format":1,"at":1297022000,"by":0,"command":{"do":"play","step":41,"actions":[{"type":"pick","item":"d9"}]},"id":"4d998ce245e84f1ebdf001521090b9fb","digest":"c52b3c6d45b842e6"}'),
	('CZP5VBZA', 81, 4494749915060312075, 1798598288658, '{"format":1,"at":1297022000,"by":0,"command":{"do":"play","step":41,"actions":[{"type":"pick","item":"d11"}]},"id":"f4ee8ac7f38141b493031bbddcf38aaa","digest":"4347656a60d71768"}'),
	('CZP5VBZA', 82, 4494749915060312076, 1798598288677, '{"format":1,"at":1297022000,"by":1,"command":{"do":"play","step":41,"actions":[{"type":"pick","item":"d6"}]},"id":"da7a1ce7785d40e1965f2ff6ad38ccf0","digest":"dad8f12bc626c73f"}'),
	('CZP5VBZA', 83, 4494749915060312077, 1798598288693, '{"format":1,"at":1297022000,"by":1,"command":{"do":"play","step":41,"actions":[{"type":"pick","item":"d4"}]},"id":"b434839ccedb41d1a999cebecc7ae18c","digest":"2fb07eed9c51ee38"}'),
	('CZP5VBZA', 84, 4494749915060312078, 1798598288715, '{"format":1,"at":1297022000,"by":1,"command":{"do":"play","step":41,"actions":[{"type":"pick","item":"d5"}]},"id":"d8b3c2c4482044cb9906979f7572f113","digest":"7e7108f4e08c70dc"}'),
	('CZP5VBZA', 85, 4494749915060312079, 1798598288724, '{"format":1,"at":1297024000,"by":-1,"command":{"do":"time_up","step":42,"deadline":1297024000}}'),
	('CZP5VBZA', 86, 4494749915060312080, 1798598288744, '{"format":1,"at":1297024000,"by":2,"command":{"do":"play","step":43,"actions":[{"type":"order"}]},"id":"2f2a5840a9914fcba8a64417e85ce73e","digest":"6bb1284a6a5f8598"}'),
	('CZP5VBZA', 87, 4494749915060312081, 1798598288752, '{"format":1,"at":1297025000,"by":-1,"command":{"do":"time_up","step":44,"deadline":1297025000}}'),
	('CZP5VBZA', 88, 4494749915060312082, 1798598288766, '{"format":1,"at":1297025000,"by":0,"command":{"do":"play","step":45,"actions":[{"type":"order"}]},"id":"79100dc2734748fc9caae9c5afae125b","digest":"079eaf2d7ba92cc7"}'),
	('CZP5VBZA', 89, 4494749915060312083, 1798598288776, '{"format":1,"at":1297026000,"by":-1,"command":{"do":"time_up","step":46,"deadline":1297026000}}'),
	('CZP5VBZA', 90, 4494749915060312084, 1798598288788, '{"format":1,"at":1297026000,"by":1,"command":{"do":"play","step":47,"actions":[{"type":"challenge"}]},"id":"a287aca954884cb1af3739f607164793","digest":"b6b32a3af912be1b"}'),
	('CZP5VBZA', 91, 4494749915060312085, 1798598288806, '{"format":1,"at":1297026000,"by":0,"command":{"do":"play","step":48,"actions":[{"type":"pick","item":"d8"}]},"id":"0144568f896546a8b14c3ba2614a7b07","digest":"6f37adfd088b71ef"}'),
	('CZP5VBZA', 92, 4494749915060312086, 1798598288830, '{"format":1,"at":1297026000,"by":2,"command":{"do":"play","step":48,"actions":[{"type":"pick","item":"d7"}]},"id":"ba69709cf74d4459b14a97b565b198af","digest":"71298453f3ac0a35"}'),
	('CZP5VBZA', 93, 4494749915060312087, 1798598288847, '{"format":1,"at":1297026000,"by":0,"command":{"do":"play","step":48,"actions":[{"type":"pick","item":"d4"}]},"id":"2876ea0dcfa84b6ea76913026a2fdeb1","digest":"cf59381ae400f513"}'),
	('CZP5VBZA', 94, 4494749915060312088, 1798598288863, '{"format":1,"at":1297026000,"by":0,"command":{"do":"play","step":48,"actions":[{"type":"pick","item":"d10"}]},"id":"5866c7f29491403f962c46817f47d516","digest":"3c54315cb477cff8"}'),
	('CZP5VBZA', 95, 4494749915060312089, 1798598288885, '{"format":1,"at":1297026000,"by":0,"command":{"do":"play","step":48,"actions":[{"type":"pick","item":"d11"}]},"id":"7356cffff09041dcb6a3678bdab062cb","digest":"8232f63426b4cd71"}'),
	('CZP5VBZA', 96, 4494749915060312090, 1798598288904, '{"format":1,"at":1297026000,"by":0,"command":{"do":"play","step":48,"actions":[{"type":"pick","item":"d9"}]},"id":"34bd91ddf9be4a76a38b11e979b9670a","digest":"223eface37ff3568"}'),
	('CZP5VBZA', 97, 4494749915060312091, 1798598288919, '{"format":1,"at":1297026000,"by":2,"command":{"do":"play","step":48,"actions":[{"type":"pick","item":"d5"}]},"id":"68ace73dfb384c338784736227b2a4da","digest":"800fa351f2dbcf69"}'),
	('CZP5VBZA', 98, 4494749915060312092, 1798598288934, '{"format":1,"at":1297026000,"by":2,"command":{"do":"play","step":48,"actions":[{"type":"pick","item":"d7"}]},"id":"58266735bca44810bbedf0ce35587c35","digest":"71298453f3ac0a35"}'),
	('CZP5VBZA', 99, 4494749915060312093, 1798598288945, '{"format":1,"at":1297026000,"by":0,"command":{"do":"play","step":48,"actions":[{"type":"pick","item":"d12"}]},"id":"e8f6be183adf4ed5860505f73377d672","digest":"81e7aafbd0c898a5"}'),
	('CZP5VBZA', 100, 4494749915060312094, 1798598288957, '{"format":1,"at":1297026000,"by":2,"command":{"do":"play","step":48,"actions":[{"type":"pick","item":"d6"}]},"id":"657dde5231b94a22b324fdfabc71b2f2","digest":"48303d280a263af0"}'),
	('CZP5VBZA', 101, 4494749915060312095, 1798598288975, '{"format":1,"at":1297026000,"by":2,"command":{"do":"play","step":48,"actions":[{"type":"pick","item":"d9"}]},"id":"17ff0f3ad47c459abbc89cb072fff6ee","digest":"223eface37ff3568"}'),
	('CZP5VBZA', 102, 4494749915060312096, 1798598288986, '{"format":1,"at":1297026000,"by":2,"command":{"do":"play","step":48,"actions":[{"type":"pick","item":"d5"}]},"id":"44d861e023cd4446a1c6609444d058f9","digest":"800fa351f2dbcf69"}'),
	('CZP5VBZA', 103, 4494749915060312097, 1798598289008, '{"format":1,"at":1297026000,"by":2,"command":{"do":"play","step":48,"actions":[{"type":"pick","item":"d4"}]},"id":"cdd4188a43c24344b36f643e9a460e8c","digest":"cf59381ae400f513"}'),
	('CZP5VBZA', 105, 4494749915060312099, 1798598289029, '{"format":1,"at":1297028000,"by":0,"command":{"do":"play","step":50,"actions":[{"type":"order"}]},"id":"7a4c13e2ca8c4bc192600ee6f5848336","digest":"6fc3acd23a5c74f4"}'),
	('CZP5VBZA', 106, 4494749915060312100, 1798598289040, '{"format":1,"at":1297029000,"by":-1,"command":{"do":"time_up","step":51,"deadline":1297029000}}'),
	('CZP5VBZA', 107, 4494749915060312101, 1798598289056, '{"format":1,"at":1297029000,"by":1,"command":{"do":"play","step":52,"actions":[{"type":"order"}]},"id":"d0431ab06f2c41298c03560ba544eb15","digest":"1060be45e6775be0"}'),
	('9J7HN4E6', 27, 4494749915060312103, 1798598289065, '{"format":1,"at":1297030000,"by":-1,"command":{"do":"pass_hosting","absent":1,"heir":0,"returns":true}}'),
	('CZP5VBZA', 108, 4494749915060312102, 1798598289065, '{"format":1,"at":1297030000,"by":-1,"command":{"do":"time_up","step":53,"deadline":1297030000}}'),
	('CZP5VBZA', 109, 4494749915060312104, 1798598289079, '{"format":1,"at":1297030000,"by":2,"command":{"do":"play","step":54,"actions":[{"type":"challenge"}]},"id":"a336d3672a924807a3cf961bf33b7893","digest":"d2fa6b76d3069ee9"}'),
	('CZP5VBZA', 110, 4494749915060312105, 1798598289094, '{"format":1,"at":1297030000,"by":0,"command":{"do":"play","step":55,"actions":[{"type":"pick","item":"d12"}]},"id":"d8b37ca1af5a4bbe85244c77954650e7","digest":"6ce674e17cc1f0d3"}'),
	('CZP5VBZA', 111, 4494749915060312106, 1798598289104, '{"format":1,"at":1297030000,"by":0,"command":{"do":"play","step":55,"actions":[{"type":"pick","item":"d8"}]},"id":"883ec80713f140b5bb8c8b6214a0b377","digest":"f1552eb373a4be3c"}'),
	('CZP5VBZA', 112, 4494749915060312107, 1798598289114, '{"format":1,"at":1297030000,"by":1,"command":{"do":"play","step":55,"actions":[{"type":"pick","item":"d9"}]},"id":"8fc1589d322043c783f24934cc17a872","digest":"b096c8e6988d6433"}'),
	('CZP5VBZA', 113, 4494749915060312108, 1798598289126, '{"format":1,"at":1297030000,"by":0,"command":{"do":"play","step":55,"actions":[{"type":"pick","item":"d6"}]},"id":"4a1eacc5300440f48097855b00a9cd7d","digest":"2c1674e659b2a5bc"}'),
	('CZP5VBZA', 114, 4494749915060312109, 1798598289140, '{"format":1,"at":1297030000,"by":1,"command":{"do":"play","step":55,"actions":[{"type":"pick","item":"d9"}]},"id":"775a11c976634a36b5d87e5bea1ece17","digest":"b096c8e6988d6433"}'),
	('CZP5VBZA', 115, 4494749915060312110, 1798598289158, '{"format":1,"at":1297030000,"by":0,"command":{"do":"play","step":55,"actions":[{"type":"pick","item":"d7"}]},"id":"8608dacc84c24f2b85ca744db96f9b62","digest":"12e1dabdd6c04afc"}'),
	('CZP5VBZA', 116, 4494749915060312111, 1798598289169, '{"format":1,"at":1297030000,"by":0,"command":{"do":"play","step":55,"actions":[{"type":"pick","item":"d8"}]},"id":"a490d65b6db84158adc3c24e5e05a2d7","digest":"f1552eb373a4be3c"}'),
	('CZP5VBZA', 117, 4494749915060312112, 1798598289183, '{"format":1,"at":1297030000,"by":0,"command":{"do":"play","step":55,"actions":[{"type":"pick","item":"d2"}]},"id":"6f27b22881204089b3c79837a78a347f","digest":"79a72b1cd041b253"}'),
	('CZP5VBZA', 118, 4494749915060312113, 1798598289192, '{"format":1,"at":1297032000,"by":-1,"command":{"do":"time_up","step":56,"deadline":1297032000}}'),
	('CZP5VBZA', 119, 4494749915060312114, 1798598289208, '{"format":1,"at":1297032000,"by":2,"command":{"do":"play","step":57,"actions":[{"type":"order"}]},"id":"f5d7f9f529e74c8f99e88a0f259f5a42","digest":"687fd567b586e814"}'),
	('CZP5VBZA', 120, 4494749915060312115, 1798598289229, '{"format":1,"at":1297032000,"by":1,"command":{"do":"ready"}}'),
	('CZP5VBZA', 121, 4494749915060312116, 1798598289238, '{"format":1,"at":1297032000,"by":0,"command":{"do":"start","first_seat":0,"seed":"57188586f185dace049f6beaa0f7d1b7","whim":"466644082f7899564ea76527185df6cc","solo":false}}'),
	('CZP5VBZA', 122, 4494749915060312117, 1798598289257, '{"format":1,"at":1297032000,"by":0,"command":{"do":"play","step":60,"actions":[{"type":"order"}]},"id":"9c308367ff964ca6a46eea22cd3973f1","digest":"32fc88f57dbaab23"}'),
	('CZP5VBZA', 123, 4494749915060312118, 1798598289277, '{"format":1,"at":1297032000,"by":1,"command":{"do":"play","step":61,"actions":[{"type":"order"}]},"id":"76f1cbde8fb44df59e3707de30029861","digest":"8a77e86532863c2d"}'),
	('CZP5VBZA', 124, 4494749915060312119, 1798598289286, '{"format":1,"at":1297033000,"by":-1,"command":{"do":"time_up","step":62,"deadline":1297033000}}'),
	('CZP5VBZA', 125, 4494749915060312120, 1798598289303, '{"format":1,"at":1297033000,"by":2,"command":{"do":"play","step":63,"actions":[{"type":"order"}]},"id":"09bc282827f54bccbcde886dfb6ff117","digest":"c65c656f4fc3f282"}'),
	('CZP5VBZA', 126, 4494749915060312121, 1798598289311, '{"format":1,"at":1297034000,"by":-1,"command":{"do":"time_up","step":64,"deadline":1297034000}}'),
	('CZP5VBZA', 127, 4494749915060312122, 1798598289324, '{"format":1,"at":1297034000,"by":0,"command":{"do":"play","step":65,"actions":[{"type":"challenge"}]},"id":"0ada5b13e1e54bf3a9ac82b93fe4670b","digest":"42372b93aab5542b"}'),
	('4MXPT5Z3', 1, 4494749915060312123, 1798598289357, '{"format":1,"at":1297034000,"by":-1,"command":{"do":"open","watch":"3YGZ2TCHSAEG","game":"da-luigi","rules":1,"options":{"edition":"basic","guests":5,"scores":"open"},"name":"Zo\u00eb","key":"68dc6a18ec8e7c9e16d55cc6ea32da1e"}}'),
	('4MXPT5Z3', 2, 4494749915060312124, 1798598289366, '{"format":1,"at":1297034000,"by":0,"command":{"do":"put_cards","id":"6c9df1fe6d06c69f22749ac039a6be16","cards":{"game":"da-luigi","name":"Chez nous","language":"es","cards":[["10","pizza","0",""],["20","pizza","1",""],["30","pizza","2",""],["40","pizza","3",""],["50","pizza","4",""],["60","pizza","5",""],["10","pizza","6",""],["20","pizza","7",""],["30","pizza","8",""],["40","pizza","0",""],["50","pizza","1",""],["60","pizza","2",""],["10","pizza","3",""],["20","pizza","4",""],["30","pizza","5",""],["40","pizza","6",""],["50","pizza","7",""],["60","pizza","8",""],["10","pizza","0",""],["20","pizza","1",""],["30","pizza","2",""],["40","pizza","3",""],["50","pizza","4",""],["60","pizza","5",""],["10","pizza","6",""],["20","pizza","7",""],["30","pizza","8",""],["40","pizza","0",""],["50","pizza","1",""],["60","pizza","2",""],["10","pizza","3",""],["20","pizza","4",""],["30","pizza","5",""],["40","pizza","6",""],["50","pizza","7",""],["60","pizza","8",""],["10","pizza","0",""],["20","pizza","1",""],["30","pizza","2",""],["40","pizza","3",""],["50","pizza","4",""],["60","pizza","5",""],["10","pizza","6",""],["20","pizza","7",""],["30","pizza","8",""],["40","pizza","0",""],["50","pizza","1",""],["60","pizza","2",""]]}}}'),
	('4MXPT5Z3', 3, 4494749915060312125, 1798598289381, '{"format":1,"at":1297034000,"by":-1,"command":{"do":"join","name":"Micha\u0142","sit":true,"key":"3f9e42159ac0e95e0d94538a0c4967eb","keep_result":false}}'),
	('4MXPT5Z3', 4, 4494749915060312126, 1798598289389, '{"format":1,"at":1297034000,"by":-1,"command":{"do":"join","name":"L\u00e9a","sit":true,"key":"1b4f5c0270a1249eb6c3109066967a42","keep_result":false}}'),
	('4MXPT5Z3', 5, 4494749915060312127, 1798598289400, '{"format":1,"at":1297034000,"by":0,"command":{"do":"start","first_seat":0,"seed":"758fa6aac5c32d6e96d9dc4d70ee384c","whim":"03739f6c0352573b9a5a011c62933ef2","solo":false}}'),
	('4MXPT5Z3', 6, 4494749915060312128, 1798598289417, '{"format":1,"at":1297034000,"by":0,"command":{"do":"play","step":1,"actions":[{"type":"buy","row":1,"stall":2}]},"id":"70e17e1e38514a88a2594f7c3c0cf3bc","digest":"fd12a5f5cca42ec6"}'),
	('4MXPT5Z3', 7, 4494749915060312129, 1798598289436, '{"format":1,"at":1297034000,"by":1,"command":{"do":"play","step":2,"actions":[{"type":"welcome"}]},"id":"a1d8c4974f4c40fc89123c9e6cccd560","digest":"1a603410eca87f05"}'),
	('4MXPT5Z3', 8, 4494749915060312130, 1798598289448, '{"format":1,"at":1297034000,"by":1,"command":{"do":"play","step":3,"actions":[{"type":"seat","seat":2}]},"id":"9706bd7f07ee40d6bd9d60b6f7d12aa4","digest":"8097d109f4bb036b"}'),
	('4MXPT5Z3', 9, 4494749915060312131, 1798598289465, '{"format":1,"at":1297034000,"by":1,"command":{"do":"play","step":4,"actions":[{"type":"seat","seat":1}]},"id":"b8f6ee576759433d98003e216f65d258","digest":"ed66110993e10321"}'),
	('4MXPT5Z3', 10, 4494749915060312132, 1798598289487, '{"format":1,"at":1297034000,"by":1,"command":{"do":"play","step":5,"actions":[{"type":"seat","seat":0}]},"id":"3104d70e2654474e97daf4dec54a8e32","digest":"6ec7d4fa85cb9e2c"}'),
	('4MXPT5Z3', 11, 4494749915060312133, 1798598289508, '{"format":1,"at":1297034000,"by":2,"command":{"do":"play","step":6,"actions":[{"type":"buy","row":4,"stall":3}]},"id":"272c09c0bcf74a53b33867663df53c2c","digest":"ca4f37bae946c683"}'),
	('4MXPT5Z3', 12, 4494749915060312134, 1798598289535, '{"format":1,"at":1297034000,"by":2,"command":{"do":"play","step":7,"actions":[{"type":"push","minutes":60}]},"id":"00e840e194fa47a980808c604298ea84","digest":"fe297d1f78fdb9a5"}'),
	('4MXPT5Z3', 13, 4494749915060312135, 1798598289554, '{"format":1,"at":1297034000,"by":2,"command":{"do":"play","step":8,"actions":[{"type":"push","minutes":40}]},"id":"b0fbd5a09f8043dfb76de1b374a83f55","digest":"f6540bb6541a7fd4"}'),
	('4MXPT5Z3', 14, 4494749915060312136, 1798598289574, '{"format":1,"at":1297034000,"by":2,"command":{"do":"play","step":9,"actions":[{"type":"push","minutes":20}]},"id":"b840aec3a40e4fd5900d34656ea5ceb2","digest":"6ece92ab3014a7f3"}'),
	('4MXPT5Z3', 15, 4494749915060312137, 1798598289598, '{"format":1,"at":1297034000,"by":0,"command":{"do":"play","step":10,"actions":[{"type":"buy","row":1,"stall":1}]},"id":"f526c1122ddd4e99a8a228d914ece39b","digest":"b2c790b4cb43bc3b"}'),
	('4MXPT5Z3', 16, 4494749915060312138, 1798598289615, '{"format":1,"at":1297034000,"by":1,"command":{"do":"play","step":11,"actions":[{"type":"buy","row":3,"stall":1}]},"id":"df774d23c3e14f36bff0fbed534d86ba","digest":"c9c98c81a4a755e6"}'),
	('4MXPT5Z3', 17, 4494749915060312139, 1798598289636, '{"format":1,"at":1297034000,"by":1,"command":{"do":"play","step":12,"actions":[{"type":"push","minutes":40}]},"id":"e5c92016e8da4b8e9efd4982929340ce","digest":"bb277e53d46cdc11"}'),
	('4MXPT5Z3', 18, 4494749915060312140, 1798598289664, '{"format":1,"at":1297034000,"by":1,"command":{"do":"play","step":13,"actions":[{"type":"push","minutes":60}]},"id":"57f06d6a52584ff3b98a1cb20d109da6","digest":"337c0032c25a1dd8"}'),
	('4MXPT5Z3', 19, 4494749915060312141, 1798598289682, '{"format":1,"at":1297034000,"by":1,"command":{"do":"play","step":14,"actions":[{"type":"serve","good":"pizza","minutes":30}]},"id":"9de0db18a9824ddc90a8047c0a31194a","digest":"89d6481edc99b6d0"}'),
	('4MXPT5Z3', 20, 4494749915060312142, 1798598289700, '{"format":1,"at":1297034000,"by":2,"command":{"do":"play","step":15,"actions":[{"type":"buy","row":4,"stall":1}]},"id":"e358e388b6214e8888963273129537f7","digest":"a640f47a4dff2cae"}'),
	('4MXPT5Z3', 21, 4494749915060312143, 1798598289715, '{"format":1,"at":1297034000,"by":2,"command":{"do":"play","step":16,"actions":[{"type":"push","minutes":50}]},"id":"f3212289d30b4b0cac15a0efdd6dff0b","digest":"53b88baabd916d18"}'),
	('4MXPT5Z3', 22, 4494749915060312144, 1798598289735, '{"format":1,"at":1297034000,"by":2,"command":{"do":"play","step":17,"actions":[{"type":"push","minutes":30}]},"id":"29b5927191d843cba9755efd351c7adf","digest":"aab7e36ee1a69568"}'),
	('4MXPT5Z3', 23, 4494749915060312145, 1798598289755, '{"format":1,"at":1297034000,"by":2,"command":{"do":"play","step":18,"actions":[{"type":"push","minutes":40}]},"id":"433ef552e90b4bf8a9bc92c5e333bc30","digest":"2093ed0a2eb0c188"}'),
	('4MXPT5Z3', 24, 4494749915060312146, 1798598289777, '{"format":1,"at":1297034000,"by":0,"command":{"do":"play","step":19,"actions":[{"type":"buy","row":3,"stall":3}]},"id":"e7cf521c436045b4b366983a899c5075","digest":"71c4580e89e2259c"}'),
	('4MXPT5Z3', 25, 4494749915060312147, 1798598289795, '{"format":1,"at":1297034000,"by":0,"command":{"do":"play","step":20,"actions":[{"type":"push","minutes":30}]},"id":"fd9e3504c93f42d1a4426682fbbae4aa","digest":"904ec436d979c7a0"}'),
	('4MXPT5Z3', 26, 4494749915060312148, 1798598289810, '{"format":1,"at":1297034000,"by":0,"command":{"do":"play","step":21,"actions":[{"type":"push","minutes":20}]},"id":"28ec5f8e5f2442ecbdb636313fcf1847","digest":"b92b455f9bc85d12"}'),
	('4MXPT5Z3', 27, 4494749915060312149, 1798598289833, '{"format":1,"at":1297034000,"by":1,"command":{"do":"play","step":22,"actions":[{"type":"welcome"}]},"id":"756cba1f9e8a49d080337d9509491525","digest":"c3eaa92162dad0dd"}'),
	('4MXPT5Z3', 28, 4494749915060312150, 1798598289855, '{"format":1,"at":1297034000,"by":1,"command":{"do":"play","step":23,"actions":[{"type":"seat","seat":0}]},"id":"d248bcfa218a422098c83a538a6e84e3","digest":"ba6aa15f8d7c9414"}'),
	('4MXPT5Z3', 29, 4494749915060312151, 1798598289877, '{"format":1,"at":1297034000,"by":1,"command":{"do":"play","step":24,"actions":[{"type":"seat","seat":1}]},"id":"f697a34d20c44fa0aff1e85a9464b63b","digest":"5ba4b21810734271"}'),
	('4MXPT5Z3', 30, 4494749915060312152, 1798598289892, '{"format":1,"at":1297034000,"by":1,"command":{"do":"play","step":25,"actions":[{"type":"seat","seat":1}]},"id":"795c001f91d949479743f7a1eb5389fe","digest":"4af4e88b52f38e7b"}'),
	('4MXPT5Z3', 31, 4494749915060312153, 1798598289915, '{"format":1,"at":1297034000,"by":2,"command":{"do":"play","step":26,"actions":[{"type":"buy","row":4,"stall":2}]},"id":"bceba1293bbf492bac51be13d149072f","digest":"beb083966858fb65"}'),
	('4MXPT5Z3', 32, 4494749915060312154, 1798598289937, '{"format":1,"at":1297034000,"by":2,"command":{"do":"play","step":27,"actions":[{"type":"push","minutes":30}]},"id":"ad27606d557a4f72b893ee889412946d","digest":"88a8fb9fcb5adc44"}'),
	('4MXPT5Z3', 33, 4494749915060312155, 1798598289953, '{"format":1,"at":1297034000,"by":2,"command":{"do":"play","step":28,"actions":[{"type":"push","minutes":50}]},"id":"a09886ca6d9541af9937b86a58b744b6","digest":"4844d2dde6614977"}'),
	('4MXPT5Z3', 34, 4494749915060312156, 1798598289967, '{"format":1,"at":1297034000,"by":2,"command":{"do":"play","step":29,"actions":[{"type":"push","minutes":40}]},"id":"85f4ceec26bf4a5d8e3647703ece710b","digest":"8d178a96cb0710ae"}'),
	('4MXPT5Z3', 35, 4494749915060312157, 1798598289986, '{"format":1,"at":1297034000,"by":2,"command":{"do":"play","step":30,"actions":[{"type":"serve","good":"pizza","minutes":30}]},"id":"960f49ea2c9a482ca2bc7ffddce221db","digest":"6ee7a20f4b007807"}'),
	('4MXPT5Z3', 36, 4494749915060312158, 1798598290005, '{"format":1,"at":1297034000,"by":0,"command":{"do":"play","step":31,"actions":[{"type":"buy","row":4,"stall":3}]},"id":"e6870b929a5d4c99b6b3d3cb1d3d660b","digest":"14ed7e9cdcbc3d11"}'),
	('4MXPT5Z3', 37, 4494749915060312159, 1798598290022, '{"format":1,"at":1297034000,"by":0,"command":{"do":"play","step":32,"actions":[{"type":"push","minutes":60}]},"id":"18f4c21c93f94736821345695da651da","digest":"67e91870f134bdc7"}'),
	('4MXPT5Z3', 38, 4494749915060312160, 1798598290042, '{"format":1,"at":1297034000,"by":0,"command":{"do":"play","step":33,"actions":[{"type":"push","minutes":50}]},"id":"3689d511f6364510a2e3ce74babef3b1","digest":"d37889cfa181b226"}'),
	('4MXPT5Z3', 39, 4494749915060312161, 1798598290066, '{"format":1,"at":1297034000,"by":0,"command":{"do":"play","step":34,"actions":[{"type":"push","minutes":30}]},"id":"f5f30c9a9616471499b1037ab0e6f490","digest":"4ece3e3e33d6acb8"}'),
	('4MXPT5Z3', 40, 4494749915060312162, 1798598290086, '{"format":1,"at":1297034000,"by":1,"command":{"do":"play","step":35,"actions":[{"type":"buy","row":3,"stall":2}]},"id":"d829d4e0eade4ed79898c061053c9421","digest":"de59829a690bd509"}'),
	('4MXPT5Z3', 41, 4494749915060312163, 1798598290108, '{"format":1,"at":1297034000,"by":1,"command":{"do":"play","step":36,"actions":[{"type":"push","minutes":30}]},"id":"18f3d7771d3d40e7b9a0b2c5456b0fee","digest":"b10abc2e2975987c"}'),
	('4MXPT5Z3', 42, 4494749915060312164, 1798598290124, '{"format":1,"at":1297034000,"by":1,"command":{"do":"play","step":37,"actions":[{"type":"push","minutes":10}]},"id":"da7df3a4eff04c65bb6d75274844ab98","digest":"04794be7b27e0484"}'),
	('4MXPT5Z3', 43, 4494749915060312165, 1798598290140, '{"format":1,"at":1297034000,"by":2,"command":{"do":"play","step":38,"actions":[{"type":"buy","row":2,"stall":2}]},"id":"15dd97ad5eb7431994947ece6bb788cc","digest":"484ce7e9930f51b8"}'),
	('4MXPT5Z3', 44, 4494749915060312166, 1798598290153, '{"format":1,"at":1297034000,"by":2,"command":{"do":"play","step":39,"actions":[{"type":"push","minutes":10}]},"id":"ea25c1b356494359838021f0e71965c4","digest":"2c7b7b041ccbe943"}'),
	('4MXPT5Z3', 45, 4494749915060312167, 1798598290165, '{"format":1,"at":1297034000,"by":0,"command":{"do":"play","step":40,"actions":[{"type":"buy","row":2,"stall":3}]},"id":"3ed652c45f0d4c0993f015b524abd8fb","digest":"5af02aa24c310cad"}'),
	('4MXPT5Z3', 46, 4494749915060312168, 1798598290181, '{"format":1,"at":1297034000,"by":0,"command":{"do":"play","step":41,"actions":[{"type":"push","minutes":20}]},"id":"9e4d8816c37045d4995f5f853cd2b773","digest":"06bd8e1760c43047"}'),
	('4MXPT5Z3', 47, 4494749915060312169, 1798598290199, '{"format":1,"at":1297034000,"by":1,"command":{"do":"play","step":42,"actions":[{"type":"buy","row":2,"stall":1}]},"id":"6e5d06ffbebb49d5866fe5074543535f","digest":"388bc945d5bb5f10"}'),
	('4MXPT5Z3', 48, 4494749915060312170, 1798598290214, '{"format":1,"at":1297034000,"by":1,"command":{"do":"play","step":43,"actions":[{"type":"push","minutes":40}]},"id":"b531b1dce7c8441ebe682c94db124ad7","digest":"cec98cbd9c5e1629"}'),
	('4MXPT5Z3', 49, 4494749915060312171, 1798598290237, '{"format":1,"at":1297034000,"by":2,"command":{"do":"play","step":44,"actions":[{"type":"welcome"}]},"id":"076ab0c5084247b6b79e5114f0b62583","digest":"ae4386422604d6b9"}'),
	('4MXPT5Z3', 50, 4494749915060312172, 1798598290255, '{"format":1,"at":1297034000,"by":2,"command":{"do":"play","step":45,"actions":[{"type":"seat","seat":0}]},"id":"44a3316a33514df9a3790d04de0622bc","digest":"d381c852f0694833"}'),
	('4MXPT5Z3', 51, 4494749915060312173, 1798598290269, '{"format":1,"at":1297034000,"by":2,"command":{"do":"play","step":46,"actions":[{"type":"seat","seat":1}]},"id":"306bd9843d91410ab094b20e8500c565","digest":"7e87b5e3442f7d41"}'),
	('4MXPT5Z3', 52, 4494749915060312174, 1798598290291, '{"format":1,"at":1297034000,"by":0,"command":{"do":"play","step":47,"actions":[{"type":"buy","row":4,"stall":2}]},"id":"a7f2f22929514fe79c5145f2185801c1","digest":"327bd6646cda6396"}'),
	('4MXPT5Z3', 53, 4494749915060312175, 1798598290309, '{"format":1,"at":1297034000,"by":0,"command":{"do":"play","step":48,"actions":[{"type":"push","minutes":60}]},"id":"70a57ca8a988485d9c5e406d48f27216","digest":"743f86479e5393bb"}'),
	('4MXPT5Z3', 54, 4494749915060312176, 1798598290326, '{"format":1,"at":1297034000,"by":0,"command":{"do":"play","step":49,"actions":[{"type":"push","minutes":50}]},"id":"ff99b1ad716943ca896ba706f321da7e","digest":"f0851198c989bc3f"}'),
	('4MXPT5Z3', 55, 4494749915060312177, 1798598290346, '{"format":1,"at":1297034000,"by":0,"command":{"do":"play","step":50,"actions":[{"type":"push","minutes":40}]},"id":"52adcc0e62254a4fb936703d420f43a7","digest":"7bf4ade77829db7b"}'),
	('4MXPT5Z3', 56, 4494749915060312178, 1798598290365, '{"format":1,"at":1297034000,"by":1,"command":{"do":"play","step":51,"actions":[{"type":"buy","row":2,"stall":2}]},"id":"05b7ceb800144f63a8669835e316bf27","digest":"810a6c21202436ec"}'),
	('4MXPT5Z3', 57, 4494749915060312179, 1798598290392, '{"format":1,"at":1297034000,"by":1,"command":{"do":"play","step":52,"actions":[{"type":"push","minutes":30}]},"id":"f442f5dcb69f4f5b9e13e3a40185ce33","digest":"40fb284144e0ccde"}'),
	('4MXPT5Z3', 58, 4494749915060312180, 1798598290419, '{"format":1,"at":1297034000,"by":2,"command":{"do":"play","step":53,"actions":[{"type":"buy","row":1,"stall":3}]},"id":"0728cfef7f154f5a8ed15d99d50433f7","digest":"72b282cf156ed7c0"}'),
	('4MXPT5Z3', 59, 4494749915060312181, 1798598290444, '{"format":1,"at":1297034000,"by":0,"command":{"do":"play","step":54,"actions":[{"type":"welcome"}]},"id":"5cba1c64c0204179ab1139a3b0c4fd75","digest":"af9d209afbf1f56b"}'),
	('4MXPT5Z3', 60, 4494749915060312182, 1798598290464, '{"format":1,"at":1297034000,"by":0,"command":{"do":"play","step":55,"actions":[{"type":"seat","seat":1}]},"id":"cc27fbd0d3514c1b8d14c74867ff4b27","digest":"7e422f113298bfb3"}'),
	('4MXPT5Z3', 61, 4494749915060312183, 1798598290491, '{"format":1,"at":1297034000,"by":0,"command":{"do":"play","step":56,"actions":[{"type":"seat","seat":2}]},"id":"0456b28357bd439fa3a872c47ed31b0a","digest":"404aa3a92bed5b75"}'),
	('4MXPT5Z3', 62, 4494749915060312184, 1798598290514, '{"format":1,"at":1297034000,"by":1,"command":{"do":"play","step":57,"actions":[{"type":"buy","row":2,"stall":1}]},"id":"59f034d8f5aa434fbe8fc5b552586eef","digest":"b98a07bd07cdb489"}'),
	('4MXPT5Z3', 63, 4494749915060312185, 1798598290532, '{"format":1,"at":1297034000,"by":1,"command":{"do":"play","step":58,"actions":[{"type":"push","minutes":50}]},"id":"80a3b62cea524315932539c6f286fa8c","digest":"0186882744a9eeb2"}'),
	('4MXPT5Z3', 64, 4494749915060312186, 1798598290547, '{"format":1,"at":1297034000,"by":2,"command":{"do":"play","step":59,"actions":[{"type":"buy","row":1,"stall":2}]},"id":"b7c8507208da4b13b0658d699f819fa5","digest":"2ec2583d8ec5b98a"}'),
	('4MXPT5Z3', 65, 4494749915060312187, 1798598290563, '{"format":1,"at":1297034000,"by":1,"command":{"do":"ready"}}'),
	('4MXPT5Z3', 66, 4494749915060312188, 1798598290570, '{"format":1,"at":1297034000,"by":0,"command":{"do":"start","first_seat":0,"seed":"0f8f2d4e25333b8dd4597f6ba2932d6f","whim":"12e81ae3d4264c565035c0e66ca6b3cf","solo":false}}'),
	('4MXPT5Z3', 67, 4494749915060312189, 1798598290584, '{"format":1,"at":1297034000,"by":0,"command":{"do":"play","step":62,"actions":[{"type":"buy","row":1,"stall":2}]},"id":"1475488b9c4c4e6aa175a19ca7faebe9","digest":"d73c0f7384f442ef"}'),
	('4MXPT5Z3', 68, 4494749915060312190, 1798598290599, '{"format":1,"at":1297034000,"by":1,"command":{"do":"play","step":63,"actions":[{"type":"welcome"}]},"id":"709f9a6ee06144028621e464dce48508","digest":"5d5ed0c75b28b4f6"}'),
	('4MXPT5Z3', 69, 4494749915060312191, 1798598290621, '{"format":1,"at":1297034000,"by":1,"command":{"do":"play","step":64,"actions":[{"type":"seat","seat":2}]},"id":"66e2cdb12782408486a461e599cb20a1","digest":"b898f5397bf17d3a"}'),
	('4MXPT5Z3', 70, 4494749915060312192, 1798598290633, '{"format":1,"at":1297034000,"by":1,"command":{"do":"play","step":65,"actions":[{"type":"seat","seat":1}]},"id":"c67cba9702f044d3bbac9bf6bf0a73af","digest":"bfb802af3dcc489e"}'),
	('4MXPT5Z3', 71, 4494749915060312193, 1798598290647, '{"format":1,"at":1297034000,"by":1,"command":{"do":"play","step":66,"actions":[{"type":"seat","seat":0}]},"id":"7900311d986a45faa47c99615208abdd","digest":"f591539134e33b18"}'),
	('4MXPT5Z3', 72, 4494749915060312194, 1798598290667, '{"format":1,"at":1297034000,"by":2,"command":{"do":"play","step":67,"actions":[{"type":"buy","row":4,"stall":3}]},"id":"d1419fa1f90541b4918ef322a698e90d","digest":"939a2140f0675547"}'),
	('G37EXWHW', 1, 4494749915060312195, 1798598290686, '{"format":1,"at":1297034000,"by":-1,"command":{"do":"open","watch":"D9W29T4AETG4","game":"millesime","rules":1,"options":{"rounds":3,"black_bottle":"without"},"name":"Zo\u00eb","key":"be219d2e50d642a7aa1062c7f3ce6945"}}'),
	('G37EXWHW', 2, 4494749915060312196, 1798598290700, '{"format":1,"at":1297034000,"by":-1,"command":{"do":"join","name":"Micha\u0142","sit":true,"key":"3579f2fdf98b9b7c075cd5f3e7c28c80","keep_result":false}}'),
	('G37EXWHW', 3, 4494749915060312197, 1798598290714, '{"format":1,"at":1297034000,"by":-1,"command":{"do":"join","name":"L\u00e9a","sit":true,"key":"40b7320b90f3ba1a47840779aed81352","keep_result":false}}'),
	('G37EXWHW', 4, 4494749915060312198, 1798598290729, '{"format":1,"at":1297034000,"by":0,"command":{"do":"start","first_seat":0,"seed":"c691b0d999b70f7f053e1e03d70c0491","whim":"5cf621ddfd62be7d2caf372a3a252a14","solo":false}}'),
	('G37EXWHW', 5, 4494749915060312199, 1798598290754, '{"format":1,"at":1297034000,"by":2,"command":{"do":"play","step":1,"actions":[{"type":"bid","tiles":["beaujolais","sauternes"],"jokers":-2}]},"id":"9f8d4b75df5a41bba25697ae5c14b76d","digest":"51f1f3a88dacad10"}'),
	('G37EXWHW', 6, 4494749915060312200, 1798598290767, '{"format":1,"at":1297034000,"by":1,"command":{"do":"play","step":1,"actions":[{"type":"bid","tiles":["muscadet","pomerol"],"jokers":-2}]},"id":"89844f242ec14f3c971f28b0263c9302","digest":"151cdd5f7d8a9986"}'),
	('G37EXWHW', 7, 4494749915060312201, 1798598290783, '{"format":1,"at":1297034000,"by":0,"command":{"do":"play","step":1,"actions":[{"type":"bid","tiles":["medoc","saumur"],"jokers":4}]},"id":"33f67740aba54ae6bfbb7410996ad50b","digest":"3469b720f376117c"}'),
	('G37EXWHW', 8, 4494749915060312202, 1798598290800, '{"format":1,"at":1297034000,"by":0,"command":{"do":"play","step":2,"actions":[{"type":"take","tiles":["medoc","saumur"]}]},"id":"dcf1a4fdd00642a3adc56cabb53d4512","digest":"199d2fe6e13c7cd0"}'),
	('G37EXWHW', 9, 4494749915060312203, 1798598290817, '{"format":1,"at":1297034000,"by":2,"command":{"do":"play","step":3,"actions":[{"type":"take","tiles":["beaujolais","muscadet"]}]},"id":"b6a7a6881194499a9b9182d8c6a79aa9","digest":"c24215cad0de0bff"}'),
	('G37EXWHW', 10, 4494749915060312204, 1798598290832, '{"format":1,"at":1297034000,"by":0,"command":{"do":"play","step":4,"actions":[{"type":"transfer","owner":0,"source":"saumur","target":"medoc"}]},"id":"33d99e4128c74f93bb9f7afaf2315c34","digest":"9662393387d34165"}'),
	('G37EXWHW', 11, 4494749915060312205, 1798598290850, '{"format":1,"at":1297034000,"by":0,"command":{"do":"play","step":5,"actions":[{"type":"transfer","owner":1,"source":"sauternes","target":"sancerre"}]},"id":"b35f6869fc9b45b1a789782bc96cc86e","digest":"cfa40ee1e47abe4d"}'),
	('G37EXWHW', 12, 4494749915060312206, 1798598290863, '{"format":1,"at":1297034000,"by":0,"command":{"do":"play","step":6,"actions":[{"type":"transfer","owner":2,"source":"beaujolais","target":"sauternes"}]},"id":"68e4cbd0d4854b5dad889d680cdb30df","digest":"887d319b31e275d7"}'),
	('G37EXWHW', 13, 4494749915060312207, 1798598290881, '{"format":1,"at":1297034000,"by":0,"command":{"do":"play","step":7,"actions":[{"type":"transfer","owner":2,"source":"muscadet","target":"beaujolais"}]},"id":"8a3d7ccdf2304df9b31fd68647d922d3","digest":"e12cce0655478985"}'),
	('G37EXWHW', 14, 4494749915060312208, 1798598290899, '{"format":1,"at":1297034000,"by":2,"command":{"do":"play","step":8,"actions":[{"type":"transfer","owner":0,"source":"medoc","target":"champagne"}]},"id":"0bac0ed1168b4012a5700eaa96235b63","digest":"c2da31d8198ba01d"}'),
	('G37EXWHW', 15, 4494749915060312209, 1798598290923, '{"format":1,"at":1297034000,"by":2,"command":{"do":"play","step":9,"actions":[{"type":"transfer","owner":2,"source":"beaujolais","target":"champagne"}]},"id":"71667cfb30864c60859c326dbb37cc4f","digest":"f628df5250b0d638"}'),
	('G37EXWHW', 16, 4494749915060312210, 1798598290942, '{"format":1,"at":1297034000,"by":2,"command":{"do":"play","step":10,"actions":[{"type":"transfer","owner":2,"source":"champagne","target":"medoc"}]},"id":"09a3b62b3c9c4e8abc7cfc40d68a0cca","digest":"bb3d2595a0f11363"}'),
	('G37EXWHW', 17, 4494749915060312211, 1798598290959, '{"format":1,"at":1297034000,"by":2,"command":{"do":"play","step":11,"actions":[{"type":"transfer","owner":0,"source":"medoc","target":"sancerre"}]},"id":"1519baa0f55744828981bdfedfd31107","digest":"5b5f369f8f5c1851"}'),
	('G37EXWHW', 18, 4494749915060312212, 1798598290971, '{"format":1,"at":1297034000,"by":2,"command":{"do":"play","step":12,"actions":[{"type":"transfer","owner":2,"source":"medoc","target":"beaujolais"}]},"id":"d8eda28e23564189aac8b18570cd87cb","digest":"2d7806d2fbec4cfc"}'),
	('G37EXWHW', 19, 4494749915060312213, 1798598290991, '{"format":1,"at":1297034000,"by":1,"command":{"do":"play","step":13,"actions":[{"type":"transfer","owner":1,"source":"sancerre","target":"champagne"}]},"id":"238bd2559cd8402daf72f2e7ab8a653c","digest":"8b16e9026b3e7125"}'),
	('G37EXWHW', 20, 4494749915060312214, 1798598291010, '{"format":1,"at":1297034000,"by":1,"command":{"do":"play","step":14,"actions":[{"type":"transfer","owner":0,"source":"sancerre","target":"chablis"}]},"id":"aea37ba7a13748e48ae4b1a5544ae37a","digest":"43253b388cafbb1d"}'),
	('G37EXWHW', 21, 4494749915060312215, 1798598291026, '{"format":1,"at":1297034000,"by":1,"command":{"do":"play","step":15,"actions":[{"type":"transfer","owner":1,"source":"champagne","target":"pomerol"}]},"id":"3e2fd105f14849dca50f6b16e7226ae7","digest":"666b7ad5791d3a89"}'),
	('G37EXWHW', 22, 4494749915060312216, 1798598291047, '{"format":1,"at":1297034000,"by":1,"command":{"do":"play","step":16,"actions":[{"type":"transfer","owner":2,"source":"beaujolais","target":"saumur"}]},"id":"2d510825f72a4c9b896ba84003f1454d","digest":"8281c420e66803c8"}'),
	('G37EXWHW', 23, 4494749915060312217, 1798598291069, '{"format":1,"at":1297034000,"by":1,"command":{"do":"play","step":17,"actions":[{"type":"transfer","owner":1,"source":"pomerol","target":"saumur"}]},"id":"83b936df82b04e03948332d5b0516ba0","digest":"43ef9c83dc48136d"}'),
	('G37EXWHW', 24, 4494749915060312218, 1798598291084, '{"format":1,"at":1297034000,"by":1,"command":{"do":"play","step":18,"actions":[{"type":"bid","tiles":["muscadet","pomerol"],"jokers":-4}]},"id":"d6efeec4ce5f4b738c45e3a7468ca06d","digest":"cac8cfbb8c1c00fe"}'),
	('G37EXWHW', 25, 4494749915060312219, 1798598291103, '{"format":1,"at":1297034000,"by":2,"command":{"do":"play","step":18,"actions":[{"type":"bid","tiles":["sancerre","sauternes"],"jokers":4}]},"id":"dc17eddb61ef41acaa96bca1bbdc0cb8","digest":"9afdcc01f930567f"}'),
	('G37EXWHW', 26, 4494749915060312220, 1798598291120, '{"format":1,"at":1297034000,"by":0,"command":{"do":"play","step":18,"actions":[{"type":"bid","tiles":["medoc","saumur"],"jokers":3}]},"id":"0d5ffed2d0a5465681a8974f0be1d80c","digest":"01ba56ffc008c06c"}'),
	('G37EXWHW', 27, 4494749915060312221, 1798598291141, '{"format":1,"at":1297034000,"by":2,"command":{"do":"play","step":19,"actions":[{"type":"take","tiles":["muscadet","sancerre"]}]},"id":"06c0557f9187449999f56c6748c173ab","digest":"d28d2072a0bb4bac"}'),
	('G37EXWHW', 28, 4494749915060312222, 1798598291162, '{"format":1,"at":1297034000,"by":0,"command":{"do":"play","step":20,"actions":[{"type":"take","tiles":["medoc","sauternes"]}]},"id":"6d61e3da97b34afbac809fac9906e950","digest":"5d901d9c1b6766bb"}'),
	('G37EXWHW', 29, 4494749915060312223, 1798598291182, '{"format":1,"at":1297034000,"by":2,"command":{"do":"play","step":21,"actions":[{"type":"serve","column":1,"rows":[1,1]}]},"id":"6381fe0ee0b64914be962f2c7a3d083d","digest":"addcbd14596f8ade"}'),
	('G37EXWHW', 30, 4494749915060312224, 1798598291195, '{"format":1,"at":1297034000,"by":2,"command":{"do":"play","step":22,"actions":[{"type":"chef","row":4}]},"id":"857a922b535742e292891c0e7b6c6177","digest":"18180db716a81bfc"}'),
	('G37EXWHW', 31, 4494749915060312225, 1798598291210, '{"format":1,"at":1297034000,"by":2,"command":{"do":"play","step":23,"actions":[{"type":"serve","column":2,"rows":[1,2]}]},"id":"100372d76ec34dd380842519af8c0461","digest":"f4a8e353c7a1fdb1"}'),
	('G37EXWHW', 32, 4494749915060312226, 1798598291226, '{"format":1,"at":1297034000,"by":2,"command":{"do":"play","step":24,"actions":[{"type":"chef","row":1}]},"id":"81c2ee5caa024566889949d8ca897fef","digest":"7c0b0082a2cb4ec9"}'),
	('G37EXWHW', 33, 4494749915060312227, 1798598291249, '{"format":1,"at":1297034000,"by":1,"command":{"do":"play","step":25,"actions":[{"type":"bid","tiles":["sancerre","saumur"],"jokers":-1}]},"id":"258e4ca4c14c498391e8a5dce4dc31d2","digest":"2db66a5b235a8555"}'),
	('G37EXWHW', 34, 4494749915060312228, 1798598291268, '{"format":1,"at":1297034000,"by":0,"command":{"do":"play","step":25,"actions":[{"type":"bid","tiles":["pomerol","sauternes"],"jokers":0}]},"id":"99d4c0c5f22647bba97be26d519852cc","digest":"432c941377b88e2f"}'),
	('G37EXWHW', 35, 4494749915060312229, 1798598291281, '{"format":1,"at":1297034000,"by":2,"command":{"do":"play","step":25,"actions":[{"type":"bid","tiles":["cidre","muscadet"],"jokers":0}]},"id":"b4f6a1d079054b6fa4d9b3c8c6d19bfd","digest":"729362d0306f93f5"}'),
	('G37EXWHW', 36, 4494749915060312230, 1798598291302, '{"format":1,"at":1297034000,"by":0,"command":{"do":"play","step":26,"actions":[{"type":"take","tiles":["muscadet","sauternes"]}]},"id":"e0b2643dd8784945a4ca4b9f277b1890","digest":"7d3e566f6a413eac"}'),
	('G37EXWHW', 37, 4494749915060312231, 1798598291320, '{"format":1,"at":1297034000,"by":1,"command":{"do":"play","step":27,"actions":[{"type":"take","tiles":["pomerol","saumur"]}]},"id":"e6b9ca68d5cb4b0885a633916f796cdc","digest":"541f9af723c100fc"}'),
	('G37EXWHW', 38, 4494749915060312232, 1798598291341, '{"format":1,"at":1297034000,"by":1,"command":{"do":"ready"}}'),
	('G37EXWHW', 39, 4494749915060312233, 1798598291346, '{"format":1,"at":1297034000,"by":0,"command":{"do":"start","first_seat":0,"seed":"2612f192982a14e3d6f836bef63c758e","whim":"5c65b263cfc76b85b2ff0046768ff051","solo":false}}'),
	('G37EXWHW', 40, 4494749915060312234, 1798598291380, '{"format":1,"at":1297034000,"by":2,"command":{"do":"play","step":30,"actions":[{"type":"bid","tiles":["beaujolais","sauternes"],"jokers":-2}]},"id":"cdac0fcabadb43fcb7d4932d65bf53bb","digest":"02a8bcf398e1806c"}'),
	('G37EXWHW', 41, 4494749915060312235, 1798598291411, '{"format":1,"at":1297034000,"by":1,"command":{"do":"play","step":30,"actions":[{"type":"bid","tiles":["muscadet","pomerol"],"jokers":-2}]},"id":"b121d7c027df4208ad522c14a9b22dac","digest":"d126c9c869488ecb"}'),
	('G37EXWHW', 42, 4494749915060312236, 1798598291437, '{"format":1,"at":1297034000,"by":0,"command":{"do":"play","step":30,"actions":[{"type":"bid","tiles":["medoc","saumur"],"jokers":4}]},"id":"8bf1e8d03c904d51a3d208c73a3a33e9","digest":"e3f990eb2ed8da52"}'),
	('G37EXWHW', 43, 4494749915060312237, 1798598291455, '{"format":1,"at":1297034000,"by":0,"command":{"do":"play","step":31,"actions":[{"type":"take","tiles":["medoc","saumur"]}]},"id":"a331664aa2b746bd8ed07bee9f82c750","digest":"2ba408ddffc4299f"}'),
	('G37EXWHW', 44, 4494749915060312238, 1798598291477, '{"format":1,"at":1297034000,"by":2,"command":{"do":"play","step":32,"actions":[{"type":"take","tiles":["beaujolais","muscadet"]}]},"id":"88458bc7dfa44575ab76062762ab44a1","digest":"c1b06996e3d1879d"}'),
	('G37EXWHW', 45, 4494749915060312239, 1798598291496, '{"format":1,"at":1297034000,"by":0,"command":{"do":"play","step":33,"actions":[{"type":"transfer","owner":0,"source":"saumur","target":"medoc"}]},"id":"9b07e1bcec404ebaa412b25d38c876fa","digest":"58f8057bf904fe37"}'),
	('G37EXWHW', 46, 4494749915060312240, 1798598291514, '{"format":1,"at":1297034000,"by":0,"command":{"do":"play","step":34,"actions":[{"type":"transfer","owner":1,"source":"sauternes","target":"sancerre"}]},"id":"674537a2bf1a4a6d85a51a72cd2a3fbb","digest":"b3f67c016c7906c0"}'),
	('G37EXWHW', 47, 4494749915060312241, 1798598291543, '{"format":1,"at":1297034000,"by":0,"command":{"do":"play","step":35,"actions":[{"type":"transfer","owner":2,"source":"beaujolais","target":"sauternes"}]},"id":"ab04a39b988b4c6098bcbfa3fb2ddb8d","digest":"f0d2572144cb75c7"}'),
	('EHKVV5WD', 1, 4494749915060312242, 1798598291568, '{"format":1,"at":1297034000,"by":-1,"command":{"do":"open","watch":"QNFKZAA4344D","game":"millesime","rules":1,"options":{},"name":"Zo\u00eb","key":"b3ba121918bd547ad4064aff7948abeb"}}'),
	('EHKVV5WD', 2, 4494749915060312243, 1798598291594, '{"format":1,"at":1297034000,"by":-1,"command":{"do":"join","name":"Micha\u0142","sit":true,"key":"099c6d35835ce7f1806736c91415b8bc","keep_result":false}}'),
	('EHKVV5WD', 3, 4494749915060312244, 1798598291605, '{"format":1,"at":1297034000,"by":0,"command":{"do":"start","first_seat":0,"seed":"ac2f159412e76b4417e8a7e310666053","whim":"b0bcfe7becdf0a9523f14bccf25c23ec","solo":false}}'),
	('EHKVV5WD', 4, 4494749915060312245, 1798598291622, '{"format":1,"at":1297034000,"by":1,"command":{"do":"play","step":1,"actions":[{"type":"bid","tiles":["beaujolais","sauternes"],"jokers":-2}]},"id":"12806a22a0ca4a6a97378c5d6bde1f75","digest":"51f1f3a88dacad10"}'),
	('EHKVV5WD', 5, 4494749915060312246, 1798598291646, '{"format":1,"at":1297034000,"by":0,"command":{"do":"play","step":1,"actions":[{"type":"bid","tiles":["muscadet","pomerol"],"jokers":-2}]},"id":"ef17da50132a4a54bd7ee64998ae8bd6","digest":"151cdd5f7d8a9986"}'),
	('EHKVV5WD', 6, 4494749915060312247, 1798598291655, '{"format":1,"at":1297034000,"by":0,"command":{"do":"lodge","step":2,"on":true}}'),
	('HAU5GY3G', 1, 4494749915060312248, 1798598291667, '{"format":1,"at":1297034000,"by":-1,"command":{"do":"open","watch":"F6EUHYWYM289","game":"da-luigi","rules":1,"options":{"edition":"basic"},"name":"Zo\u00eb","key":"21568f58e9c24b4b0284b977ff046684"}}'),
	('HAU5GY3G', 2, 4494749915060312249, 1798598291688, '{"format":1,"at":1297034000,"by":-1,"command":{"do":"join","name":"Micha\u0142","sit":true,"key":"eacb38ac406c15b231b9fe003b0b7424","keep_result":false}}'),
	('HAU5GY3G', 3, 4494749915060312250, 1798598291697, '{"format":1,"at":1297034000,"by":-1,"command":{"do":"join","name":"L\u00e9a","sit":true,"key":"32fec1c0330cb48f117e19f907a49d02","keep_result":false}}'),
	('HAU5GY3G', 4, 4494749915060312251, 1798598291706, '{"format":1,"at":1297034000,"by":0,"command":{"do":"start","first_seat":0,"seed":"4d2d7f392f37e54644a5184e469bca34","whim":"171efaf7edb378395563c07781d0138e","solo":false}}'),
	('CZP5VBZA', 128, 4494749915060312252, 1798598291800, '{"format":1,"at":1297095000,"by":-1,"command":{"do":"time_up","step":66,"deadline":1297074000}}'),
	('HAU5GY3G', 5, 4494749915060312253, 1798598292596, '{"format":1,"at":1297125000,"by":-1,"command":{"do":"pass_hosting","absent":0,"heir":1,"returns":true}}'),
	('HAU5GY3G', 6, 4494749915060312254, 1798598292616, '{"format":1,"at":1297125000,"by":1,"command":{"do":"stand_in","member":0}}'),
	('HAU5GY3G', 7, 4494749915060312255, 1798598292625, '{"format":1,"at":1297125000,"by":-1,"command":{"do":"open_claim","member":0,"key":"b751e9da8ae95285f7c371f762e1c38e"}}'),
	('HAU5GY3G', 8, 4494749915060312256, 1798598292635, '{"format":1,"at":1297125000,"by":1,"command":{"do":"end_claim","key":"b751e9da8ae95285f7c371f762e1c38e","outcome":"refused"}}'),
	('HAU5GY3G', 9, 4494749915060312257, 1798598292641, '{"format":1,"at":1297125000,"by":-1,"command":{"do":"open_claim","member":0,"key":"a625d839ee102deaf7e7d1a86c2a3328"}}'),
	('HAU5GY3G', 10, 4494749915060312258, 1798598292648, '{"format":1,"at":1297125000,"by":1,"command":{"do":"vouch","key":"a625d839ee102deaf7e7d1a86c2a3328"}}'),
	('HAU5GY3G', 11, 4494749915060312259, 1798598292659, '{"format":1,"at":1297125000,"by":2,"command":{"do":"grant_claim","key":"a625d839ee102deaf7e7d1a86c2a3328","approvers":[1,2],"due":null}}'),
	('HAU5GY3G', 12, 4494749915060312260, 1798598292665, '{"format":1,"at":1297125000,"by":-1,"command":{"do":"withdraw_claim","key":"b751e9da8ae95285f7c371f762e1c38e"}}'),
	('HAU5GY3G', 13, 4494749915060312261, 1798598292683, '{"format":1,"at":1297125000,"by":-1,"command":{"do":"welcome_back","member":0}}'),
	('HAU5GY3G', 14, 4494749915060312262, 1798598292690, '{"format":1,"at":1297125000,"by":-1,"command":{"do":"return_hosting","member":0}}'),
	('HAU5GY3G', 15, 4494749915060312263, 1798598292699, '{"format":1,"at":1297125000,"by":-1,"command":{"do":"take_seat_back","key":"21568f58e9c24b4b0284b977ff046684"}}'),
	('Z363CA9S', 1, 4494749915060312264, 1798598292719, '{"format":1,"at":1297125000,"by":-1,"command":{"do":"open","watch":"N7S5XT2E5DDE","game":"garcon","rules":1,"options":{"naming":"typed","hourglass_seconds":40,"reading_seconds":2},"name":"Zo\u00eb","key":"743f2954c23f35d9ed8e61232b2ac635"}}'),
	('9V2EGFPW', 1, 4494749915060312265, 1798598292742, '{"format":1,"at":1297125000,"by":-1,"command":{"do":"open","watch":"EN5DEJBSBKPD","game":"garcon","rules":1,"options":{"naming":"pictures","hourglass_seconds":40,"reading_seconds":2,"garcons":1},"name":"Apprentice","key":"036311b0d05c2e370868bfda9c061b4f"}}'),
	('9V2EGFPW', 2, 4494749915060312266, 1798598292752, '{"format":1,"at":1297125000,"by":0,"command":{"do":"set_house","rules":{"hints":true}}}'),
	('9V2EGFPW', 3, 4494749915060312267, 1798598292754, '{"format":1,"at":1297125000,"by":0,"command":{"do":"add_bot","level":"easy","name":"Basile"}}'),
	('9V2EGFPW', 4, 4494749915060312268, 1798598292755, '{"format":1,"at":1297125000,"by":0,"command":{"do":"add_bot","level":"easy","name":"Colette"}}'),
	('9V2EGFPW', 5, 4494749915060312269, 1798598292757, '{"format":1,"at":1297125000,"by":0,"command":{"do":"start_from","first_seat":0,"seed":"00000000000000000000000000000242","whim":"6c8b1e01c4e58815beff2a1922d34b96","solo":true,"moves":[]}}'),
	('9V2EGFPW', 6, 4494749915060312270, 1798598292758, '{"format":1,"at":1297125000,"by":0,"command":{"do":"follow_guide"}}'),
	('9V2EGFPW', 7, 4494749915060312271, 1798598292760, '{"format":1,"at":1297125000,"by":0,"command":{"do":"set_house","rules":{"hints":true,"learning":true}}}'),
	('9V2EGFPW', 8, 4494749915060312272, 1798598292839, '{"format":1,"at":1297125000,"by":0,"command":{"do":"read_on","place":0}}'),
	('9V2EGFPW', 9, 4494749915060312273, 1798598292866, '{"format":1,"at":1297125000,"by":0,"command":{"do":"play","step":2,"actions":[{"type":"order"}]},"id":"3bd580cc41564ef1b347bc36dcae8e7c","digest":"4c1af46dc2fd3adf"}'),
	('9V2EGFPW', 10, 4494749915060312274, 1798598292883, '{"format":1,"at":1297125000,"by":0,"command":{"do":"read_on","place":2}}'),
	('9V2EGFPW', 11, 4494749915060312275, 1798598292891, '{"format":1,"at":1297126000,"by":-1,"command":{"do":"skip_timer","step":3}}'),
	('9V2EGFPW', 12, 4494749915060312276, 1798598292898, '{"format":1,"at":1297127000,"by":-1,"command":{"do":"bot_play","step":4,"seat":1,"played":0,"actions":[{"type":"order"}],"overdue":null}}'),
	('9V2EGFPW', 13, 4494749915060312277, 1798598292918, '{"format":1,"at":1297127000,"by":0,"command":{"do":"read_on","place":5}}'),
	('9V2EGFPW', 14, 4494749915060312278, 1798598292927, '{"format":1,"at":1297128000,"by":-1,"command":{"do":"skip_timer","step":5}}'),
	('9V2EGFPW', 15, 4494749915060312279, 1798598292945, '{"format":1,"at":1297128000,"by":0,"command":{"do":"leave_guide"}}'),
	('9V2EGFPW', 16, 4494749915060312280, 1798598292961, '{"format":1,"at":1297133000,"by":-1,"command":{"do":"bot_play","step":6,"seat":2,"played":0,"actions":[{"type":"order"}],"overdue":null}}'),
	('9V2EGFPW', 17, 4494749915060312281, 1798598292966, '{"format":1,"at":1297138000,"by":-1,"command":{"do":"time_up","step":7,"deadline":1297135000}}'),
	('9V2EGFPW', 18, 4494749915060312282, 1798598292985, '{"format":1,"at":1297143000,"by":0,"command":{"do":"play","step":8,"actions":[{"type":"order"}]},"id":"71270e187a1f4b80b4fcebdeb5bf7880","digest":"54cc4c26945be4db"}'),
	('9V2EGFPW', 19, 4494749915060312283, 1798598292992, '{"format":1,"at":1297148000,"by":-1,"command":{"do":"time_up","step":9,"deadline":1297145000}}'),
	('9V2EGFPW', 20, 4494749915060312284, 1798598293002, '{"format":1,"at":1297153000,"by":-1,"command":{"do":"bot_play","step":10,"seat":1,"played":1,"actions":[{"type":"order"}],"overdue":null}}'),
	('9V2EGFPW', 21, 4494749915060312285, 1798598293007, '{"format":1,"at":1297158000,"by":-1,"command":{"do":"time_up","step":11,"deadline":1297155000}}'),
	('9V2EGFPW', 22, 4494749915060312286, 1798598293014, '{"format":1,"at":1297163000,"by":-1,"command":{"do":"bot_play","step":12,"seat":2,"played":1,"actions":[{"type":"challenge"}],"overdue":null}}'),
	('9V2EGFPW', 23, 4494749915060312287, 1798598293040, '{"format":1,"at":1297163000,"by":0,"command":{"do":"play","step":13,"actions":[{"type":"pick","item":"lemonade"}]},"id":"5c580754b4394a40afc3bb2fb58a1a02","digest":"b637461db2bd2a49"}'),
	('9V2EGFPW', 24, 4494749915060312288, 1798598293058, '{"format":1,"at":1297163000,"by":0,"command":{"do":"play","step":13,"actions":[{"type":"pick","item":"hot-dog"}]},"id":"14574a8441c34d5681595a85ed1957a9","digest":"a0c8b9c40e862e10"}'),
	('9V2EGFPW', 25, 4494749915060312289, 1798598293072, '{"format":1,"at":1297163000,"by":0,"command":{"do":"play","step":13,"actions":[{"type":"pick","item":"orange"}]},"id":"c06edc0ffb9048c1bf9ffb482d19f0cb","digest":"f7ecf8eb977fedc4"}'),
	('9V2EGFPW', 26, 4494749915060312290, 1798598293088, '{"format":1,"at":1297163000,"by":0,"command":{"do":"play","step":13,"actions":[{"type":"pick","item":"doughnut"}]},"id":"a936dcac03b54edc9c69c1d8044ad1dd","digest":"556a648e0e416f87"}'),
	('9V2EGFPW', 27, 4494749915060312291, 1798598293103, '{"format":1,"at":1297163000,"by":0,"command":{"do":"play","step":13,"actions":[{"type":"pick","item":"sandwich"}]},"id":"801908d5ed6541a8bd80ef5efb47a55a","digest":"471dbd34c6e9d7d6"}'),
	('9V2EGFPW', 28, 4494749915060312292, 1798598293122, '{"format":1,"at":1297173000,"by":-1,"command":{"do":"bot_play","step":13,"seat":1,"played":2,"actions":[{"type":"say","items":["salad"]}],"overdue":null}}'),
	('9V2EGFPW', 29, 4494749915060312293, 1798598293132, '{"format":1,"at":1297178000,"by":-1,"command":{"do":"bot_play","step":13,"seat":1,"played":3,"actions":[{"type":"say","items":["soup"]}],"overdue":null}}'),
	('9V2EGFPW', 30, 4494749915060312294, 1798598293145, '{"format":1,"at":1297183000,"by":-1,"command":{"do":"bot_play","step":13,"seat":1,"played":4,"actions":[{"type":"say","items":["tea"]}],"overdue":null}}'),
	('9V2EGFPW', 31, 4494749915060312295, 1798598293152, '{"format":1,"at":1297188000,"by":-1,"command":{"do":"bot_play","step":13,"seat":1,"played":5,"actions":[{"type":"give_up"}],"overdue":null}}'),
	('9V2EGFPW', 32, 4494749915060312296, 1798598293162, '{"format":1,"at":1297193000,"by":-1,"command":{"do":"bot_play","step":14,"seat":2,"played":2,"actions":[{"type":"deal","item":"chicken"}],"overdue":null}}'),
	('9V2EGFPW', 33, 4494749915060312297, 1798598293168, '{"format":1,"at":1297198000,"by":-1,"command":{"do":"time_up","step":15,"deadline":1297197000}}'),
	('9V2EGFPW', 34, 4494749915060312298, 1798598293174, '{"format":1,"at":1297203000,"by":-1,"command":{"do":"bot_play","step":16,"seat":1,"played":6,"actions":[{"type":"order"}],"overdue":null}}'),
	('9V2EGFPW', 35, 4494749915060312299, 1798598293181, '{"format":1,"at":1297208000,"by":-1,"command":{"do":"time_up","step":17,"deadline":1297205000}}'),
	('9V2EGFPW', 36, 4494749915060312300, 1798598293186, '{"format":1,"at":1297213000,"by":-1,"command":{"do":"bot_play","step":18,"seat":2,"played":3,"actions":[{"type":"order"}],"overdue":null}}'),
	('9V2EGFPW', 37, 4494749915060312301, 1798598293195, '{"format":1,"at":1297218000,"by":-1,"command":{"do":"time_up","step":19,"deadline":1297215000}}'),
	('9V2EGFPW', 38, 4494749915060312302, 1798598293212, '{"format":1,"at":1297218000,"by":0,"command":{"do":"play","step":20,"actions":[{"type":"order"}]},"id":"5585a14024294defa2d8157b0522514d","digest":"396510219580d727"}'),
	('9V2EGFPW', 39, 4494749915060312303, 1798598293227, '{"format":1,"at":1297223000,"by":-1,"command":{"do":"time_up","step":21,"deadline":1297220000}}'),
	('9V2EGFPW', 40, 4494749915060312304, 1798598293233, '{"format":1,"at":1297228000,"by":-1,"command":{"do":"bot_play","step":22,"seat":1,"played":7,"actions":[{"type":"order"}],"overdue":null}}'),
	('9V2EGFPW', 41, 4494749915060312305, 1798598293238, '{"format":1,"at":1297233000,"by":-1,"command":{"do":"bot_play","step":23,"seat":1,"played":8,"actions":[{"type":"say","items":["sushi"]}],"overdue":null}}'),
	('9V2EGFPW', 42, 4494749915060312306, 1798598293243, '{"format":1,"at":1297238000,"by":-1,"command":{"do":"bot_play","step":23,"seat":1,"played":9,"actions":[{"type":"say","items":["fries"]}],"overdue":null}}'),
	('9V2EGFPW', 43, 4494749915060312307, 1798598293249, '{"format":1,"at":1297243000,"by":-1,"command":{"do":"bot_play","step":23,"seat":1,"played":10,"actions":[{"type":"say","items":["pretzel"]}],"overdue":null}}'),
	('9V2EGFPW', 44, 4494749915060312308, 1798598293255, '{"format":1,"at":1297248000,"by":-1,"command":{"do":"bot_play","step":24,"seat":1,"played":11,"actions":[{"type":"gift","item":"sushi","seat":2}],"overdue":null}}'),
	('9V2EGFPW', 45, 4494749915060312309, 1798598293260, '{"format":1,"at":1297253000,"by":-1,"command":{"do":"bot_play","step":25,"seat":1,"played":12,"actions":[{"type":"gift","item":"fries","seat":0}],"overdue":null}}'),
	('9V2EGFPW', 46, 4494749915060312310, 1798598293265, '{"format":1,"at":1297258000,"by":-1,"command":{"do":"bot_play","step":26,"seat":1,"played":13,"actions":[{"type":"gift","item":"pretzel","seat":2}],"overdue":null}}'),
	('9V2EGFPW', 47, 4494749915060312311, 1798598293270, '{"format":1,"at":1297258000,"by":0,"command":{"do":"full_game","first_seat":null,"seed":"66cf61fa8fea893a60ea256a47d6f1a4","whim":"c46737a3303a001bba061d117deb6b08","solo":true,"options":{"naming":"typed","hourglass_seconds":40,"reading_seconds":2}}}'),
	('7UBQVFP3', 1, 4494749915060312312, 1798598293275, '{"format":1,"at":1297258000,"by":-1,"command":{"do":"open","watch":"8RUDPFAWBKJJ","game":"millesime","rules":1,"options":{"rounds":2},"name":"Zo\u00eb","key":"99e17f3f6a9877281b81f861fd1b1a16","settings":{"bot_pace":"instant"}}}'),
	('7UBQVFP3', 2, 4494749915060312313, 1798598293286, '{"format":1,"at":1297258000,"by":0,"command":{"do":"add_bot","level":"easy","name":"Basile"}}'),
	('7UBQVFP3', 3, 4494749915060312314, 1798598293291, '{"format":1,"at":1297258000,"by":0,"command":{"do":"start","first_seat":null,"seed":"b552fafb0adf17767e9a1e49b8091deb","whim":"a8ddf2e43baac33a98c19bed6315082b","solo":true}}'),
	('7UBQVFP3', 4, 4494749915060312315, 1798598293294, '{"format":1,"at":1297258000,"by":-1,"command":{"do":"bot_play","step":1,"seat":1,"played":0,"actions":[{"type":"bid","tiles":["sancerre","sauternes"],"jokers":5}],"overdue":null}}'),
	('7UBQVFP3', 5, 4494749915060312316, 1798598293313, '{"format":1,"at":1297258000,"by":0,"command":{"do":"play","step":1,"actions":[{"type":"bid","tiles":["beaujolais","beaujolais"],"jokers":-7}]},"id":"d390f9c275f84efa827dc457dd84d624","digest":"3b34cac533b33a30"}'),
	('7UBQVFP3', 6, 4494749915060312317, 1798598293316, '{"format":1,"at":1297258000,"by":-1,"command":{"do":"bot_play","step":2,"seat":1,"played":1,"actions":[{"type":"take","tiles":["sancerre","sauternes"]}],"overdue":null}}'),
	('7UBQVFP3', 7, 4494749915060312318, 1798598293319, '{"format":1,"at":1297258000,"by":-1,"command":{"do":"bot_play","step":3,"seat":1,"played":2,"actions":[{"type":"done"}],"overdue":null}}'),
	('7UBQVFP3', 8, 4494749915060312319, 1798598293329, '{"format":1,"at":1297258000,"by":0,"command":{"do":"take_move_back"}}'),
	('7UBQVFP3', 9, 4494749915060312320, 1798598293346, '{"format":1,"at":1297258000,"by":0,"command":{"do":"play","step":5,"actions":[{"type":"bid","tiles":["chablis","saumur"],"jokers":0}]},"id":"9b9e71128d624700b25417bc13da6a0d","digest":"b6b33c8955b40117"}'),
	('7UBQVFP3', 10, 4494749915060312321, 1798598293349, '{"format":1,"at":1297258000,"by":-1,"command":{"do":"bot_play","step":6,"seat":1,"played":3,"actions":[{"type":"take","tiles":["sancerre","saumur"]}],"overdue":null}}'),
	('7UBQVFP3', 11, 4494749915060312322, 1798598293354, '{"format":1,"at":1297258000,"by":-1,"command":{"do":"bot_play","step":7,"seat":1,"played":4,"actions":[{"type":"transfer","owner":1,"source":"saumur","target":"sauternes"}],"overdue":null}}'),
	('7UBQVFP3', 12, 4494749915060312323, 1798598293357, '{"format":1,"at":1297258000,"by":-1,"command":{"do":"bot_play","step":8,"seat":1,"played":5,"actions":[{"type":"done"}],"overdue":null}}'),
	('7UBQVFP3', 13, 4494749915060312324, 1798598293367, '{"format":1,"at":1297263000,"by":0,"command":{"do":"play","step":9,"actions":[{"type":"cognac","column":5,"row":2}]},"id":"d4ea7211674f4dde92a3bfd32e6316ed","digest":"1b056b2a67c3f686"}'),
	('7UBQVFP3', 14, 4494749915060312325, 1798598293375, '{"format":1,"at":1297263000,"by":0,"command":{"do":"play","step":10,"actions":[{"type":"transfer","owner":1,"source":"sancerre","target":"chablis"}]},"id":"f6d73e3ee6e04b31abff57e42ca6146a","digest":"bb5f43bc08fea4d6"}'),
	('7UBQVFP3', 15, 4494749915060312326, 1798598293381, '{"format":1,"at":1297263000,"by":0,"command":{"do":"play","step":11,"actions":[{"type":"transfer","owner":1,"source":"sauternes","target":"saumur"}]},"id":"a7479bcdf51043128f503ccf5d5945a6","digest":"4189b7a77a3ed646"}'),
	('7UBQVFP3', 16, 4494749915060312327, 1798598293390, '{"format":1,"at":1297263000,"by":0,"command":{"do":"play","step":12,"actions":[{"type":"transfer","owner":0,"source":"sauternes","target":"medoc"}]},"id":"77c6e0bfaae34ae39e5e226a4241bf85","digest":"3b970f3f57a1013a"}'),
	('7UBQVFP3', 17, 4494749915060312328, 1798598293409, '{"format":1,"at":1297263000,"by":0,"command":{"do":"play","step":13,"actions":[{"type":"transfer","owner":0,"source":"chablis","target":"champagne"}]},"id":"c87819d459324b6295138fe30057b972","digest":"efc4b48c76210dac"}'),
	('7UBQVFP3', 18, 4494749915060312329, 1798598293428, '{"format":1,"at":1297263000,"by":0,"command":{"do":"play","step":14,"actions":[{"type":"transfer","owner":0,"source":"medoc","target":"sancerre"}]},"id":"3e6a3d53cccc4a188eda4f11ed2d8e64","digest":"34ef0a061e747cf9"}'),
	('7UBQVFP3', 19, 4494749915060312330, 1798598293433, '{"format":1,"at":1297263000,"by":-1,"command":{"do":"bot_play","step":15,"seat":1,"played":6,"actions":[{"type":"bid","tiles":["beaujolais","medoc"],"jokers":1}],"overdue":null}}'),
	('7UBQVFP3', 20, 4494749915060312331, 1798598293450, '{"format":1,"at":1297263000,"by":0,"command":{"do":"play","step":15,"actions":[{"type":"bid","tiles":["beaujolais","saumur"],"jokers":5}]},"id":"5a97174e97944f259a78225afd455e68","digest":"fed4966e58798694"}'),
	('7UBQVFP3', 21, 4494749915060312332, 1798598293461, '{"format":1,"at":1297263000,"by":0,"command":{"do":"play","step":16,"actions":[{"type":"take","tiles":["beaujolais","saumur"]}]},"id":"d3150e845a344adc88f6a9513b97e97b","digest":"6c19f41b55d18ff5"}'),
	('7UBQVFP3', 22, 4494749915060312333, 1798598293463, '{"format":1,"at":1297263000,"by":-1,"command":{"do":"bot_play","step":17,"seat":1,"played":7,"actions":[{"type":"transfer","owner":1,"source":"medoc","target":"muscadet"}],"overdue":null}}'),
	('7UBQVFP3', 23, 4494749915060312334, 1798598293465, '{"format":1,"at":1297263000,"by":-1,"command":{"do":"bot_play","step":18,"seat":1,"played":8,"actions":[{"type":"done"}],"overdue":null}}'),
	('7UBQVFP3', 24, 4494749915060312335, 1798598293469, '{"format":1,"at":1297263000,"by":-1,"command":{"do":"bot_play","step":19,"seat":1,"played":9,"actions":[{"type":"serve","column":2,"rows":[1,3]}],"overdue":null}}'),
	('7UBQVFP3', 25, 4494749915060312336, 1798598293474, '{"format":1,"at":1297263000,"by":-1,"command":{"do":"bot_play","step":20,"seat":1,"played":10,"actions":[{"type":"chef","row":1}],"overdue":null}}'),
	('7UBQVFP3', 26, 4494749915060312337, 1798598293476, '{"format":1,"at":1297263000,"by":-1,"command":{"do":"bot_play","step":21,"seat":1,"played":11,"actions":[{"type":"serve","column":4,"rows":[1,3]}],"overdue":null}}'),
	('7UBQVFP3', 27, 4494749915060312338, 1798598293478, '{"format":1,"at":1297263000,"by":-1,"command":{"do":"bot_play","step":22,"seat":1,"played":12,"actions":[{"type":"chef","row":1}],"overdue":null}}'),
	('7UBQVFP3', 28, 4494749915060312339, 1798598293486, '{"format":1,"at":1297268000,"by":0,"command":{"do":"same_deal","first_seat":null,"seed":"b552fafb0adf17767e9a1e49b8091deb","whim":"a8ddf2e43baac33a98c19bed6315082b","solo":true}}'),
	('7UBQVFP3', 29, 4494749915060312340, 1798598293492, '{"format":1,"at":1297268000,"by":-1,"command":{"do":"bot_play","step":25,"seat":1,"played":0,"actions":[{"type":"bid","tiles":["sancerre","sauternes"],"jokers":5}],"overdue":null}}'),
	('7UBQVFP3', 30, 4494749915060312341, 1798598293504, '{"format":1,"at":1297268000,"by":0,"command":{"do":"play","step":25,"actions":[{"type":"bid","tiles":["chablis","saumur"],"jokers":0}]},"id":"dce62038051240e784fd31997cb428ec","digest":"75a7ca51b1ac389e"}'),
	('7UBQVFP3', 31, 4494749915060312342, 1798598293507, '{"format":1,"at":1297268000,"by":-1,"command":{"do":"bot_play","step":26,"seat":1,"played":1,"actions":[{"type":"take","tiles":["sancerre","saumur"]}],"overdue":null}}'),
	('7UBQVFP3', 32, 4494749915060312343, 1798598293514, '{"format":1,"at":1297268000,"by":-1,"command":{"do":"bot_play","step":27,"seat":1,"played":2,"actions":[{"type":"transfer","owner":1,"source":"saumur","target":"sauternes"}],"overdue":null}}'),
	('7UBQVFP3', 33, 4494749915060312344, 1798598293520, '{"format":1,"at":1297268000,"by":-1,"command":{"do":"bot_play","step":28,"seat":1,"played":3,"actions":[{"type":"done"}],"overdue":null}}'),
	('7UBQVFP3', 34, 4494749915060312345, 1798598293535, '{"format":1,"at":1297273000,"by":0,"command":{"do":"play","step":29,"actions":[{"type":"cognac","column":5,"row":2}]},"id":"ca62f699ad82434baa97065e4db05c2e","digest":"17f16f8f65c07678"}'),
	('7UBQVFP3', 35, 4494749915060312346, 1798598293561, '{"format":1,"at":1297273000,"by":0,"command":{"do":"play","step":30,"actions":[{"type":"transfer","owner":1,"source":"sancerre","target":"chablis"}]},"id":"eb0a2364e5cc4789bc2f9db950a7cbbe","digest":"ca9f0b78115d7d69"}'),
	('7UBQVFP3', 36, 4494749915060312347, 1798598293584, '{"format":1,"at":1297273000,"by":0,"command":{"do":"play","step":31,"actions":[{"type":"transfer","owner":1,"source":"sauternes","target":"saumur"}]},"id":"8da41afa75a54dad8c9ad00446af0da3","digest":"ed98c327531e7fc7"}'),
	('7UBQVFP3', 37, 4494749915060312348, 1798598293595, '{"format":1,"at":1297273000,"by":0,"command":{"do":"play","step":32,"actions":[{"type":"transfer","owner":0,"source":"sauternes","target":"medoc"}]},"id":"b69ffb8ebbd2482daf54567959955d6b","digest":"b1772400fc77659a"}'),
	('7UBQVFP3', 38, 4494749915060312349, 1798598293618, '{"format":1,"at":1297273000,"by":0,"command":{"do":"play","step":33,"actions":[{"type":"transfer","owner":0,"source":"chablis","target":"champagne"}]},"id":"10855cf7ebd04c11afc4b7c3829dd609","digest":"8d7b68ea0d202c1c"}'),
	('7UBQVFP3', 39, 4494749915060312350, 1798598293648, '{"format":1,"at":1297273000,"by":0,"command":{"do":"play","step":34,"actions":[{"type":"transfer","owner":0,"source":"medoc","target":"sancerre"}]},"id":"c58fe98132974cca9000a9fd9479367a","digest":"7f32a79974d3b72a"}'),
	('7UBQVFP3', 40, 4494749915060312351, 1798598293652, '{"format":1,"at":1297273000,"by":-1,"command":{"do":"bot_play","step":35,"seat":1,"played":4,"actions":[{"type":"bid","tiles":["beaujolais","medoc"],"jokers":1}],"overdue":null}}'),
	('7UBQVFP3', 41, 4494749915060312352, 1798598293672, '{"format":1,"at":1297273000,"by":0,"command":{"do":"play","step":35,"actions":[{"type":"bid","tiles":["beaujolais","saumur"],"jokers":5}]},"id":"873b2333f6fe4a6caf7e6a27c967be50","digest":"954bf72b206be8ae"}'),
	('7UBQVFP3', 42, 4494749915060312353, 1798598293688, '{"format":1,"at":1297273000,"by":0,"command":{"do":"play","step":36,"actions":[{"type":"take","tiles":["beaujolais","saumur"]}]},"id":"b6632abbc5554e84a9b9a6c5a4d3974a","digest":"1d448edb2dafba56"}'),
	('7UBQVFP3', 43, 4494749915060312354, 1798598293691, '{"format":1,"at":1297273000,"by":-1,"command":{"do":"bot_play","step":37,"seat":1,"played":5,"actions":[{"type":"transfer","owner":1,"source":"medoc","target":"muscadet"}],"overdue":null}}'),
	('7UBQVFP3', 44, 4494749915060312355, 1798598293692, '{"format":1,"at":1297273000,"by":-1,"command":{"do":"bot_play","step":38,"seat":1,"played":6,"actions":[{"type":"done"}],"overdue":null}}'),
	('7UBQVFP3', 45, 4494749915060312356, 1798598293698, '{"format":1,"at":1297273000,"by":-1,"command":{"do":"bot_play","step":39,"seat":1,"played":7,"actions":[{"type":"serve","column":2,"rows":[1,3]}],"overdue":null}}'),
	('7UBQVFP3', 46, 4494749915060312357, 1798598293701, '{"format":1,"at":1297273000,"by":-1,"command":{"do":"bot_play","step":40,"seat":1,"played":8,"actions":[{"type":"chef","row":1}],"overdue":null}}'),
	('7UBQVFP3', 47, 4494749915060312358, 1798598293703, '{"format":1,"at":1297273000,"by":-1,"command":{"do":"bot_play","step":41,"seat":1,"played":9,"actions":[{"type":"serve","column":4,"rows":[1,3]}],"overdue":null}}'),
	('7UBQVFP3', 48, 4494749915060312359, 1798598293707, '{"format":1,"at":1297273000,"by":-1,"command":{"do":"bot_play","step":42,"seat":1,"played":10,"actions":[{"type":"chef","row":1}],"overdue":null}}'),
	('7UBQVFP3', 49, 4494749915060312360, 1798598293718, '{"format":1,"at":1297278000,"by":0,"command":{"do":"next_level","first_seat":null,"seed":"ffcc2b1e34947a36dcbc90803707ff70","whim":"9ef5ff0ea15e12d7773274ebb9e35c8f","solo":true,"level":"normal"}}'),
	('7UBQVFP3', 50, 4494749915060312361, 1798598293721, '{"format":1,"at":1297278000,"by":-1,"command":{"do":"bot_play","step":45,"seat":1,"played":0,"actions":[{"type":"bid","tiles":["champagne","pomerol"],"jokers":5}],"overdue":null}}'),
	('7UBQVFP3', 51, 4494749915060312362, 1798598293725, '{"format":1,"at":1297278000,"by":0,"command":{"do":"pause"}}'),
	('2VE7F22Z', 1, 4494749915060312363, 1798598293736, '{"format":1,"at":1297278000,"by":-1,"command":{"do":"open","watch":"KTGM2SQ2C4WJ","game":"millesime","rules":1,"options":{},"name":"Zo\u00eb","key":"f0f9656f91c8d7105e635a69e6bd4fd2"}}'),
	('B458ZF4H', 1, 4494749915060312364, 1798598293762, '{"format":1,"at":1297278000,"by":-1,"command":{"do":"open","watch":"F82WSDRG3TUR","game":"millesime","rules":1,"options":{},"name":"Zo\u00eb","key":"4065257f4c1bfa8189620301dc75d532"}}'),
	('B458ZF4H', 2, 4494749915060312365, 1798598293772, '{"format":1,"at":1297278000,"by":0,"command":{"do":"set_house","rules":{"hints":true}}}'),
	('B458ZF4H', 3, 4494749915060312366, 1798598293774, '{"format":1,"at":1297278000,"by":0,"command":{"do":"add_bot","level":"normal","name":"Micha\u0142"}}'),
	('B458ZF4H', 4, 4494749915060312367, 1798598293775, '{"format":1,"at":1297278000,"by":0,"command":{"do":"start_from","first_seat":0,"seed":"tried","whim":"fb08d6e0ddc1560e6ce2d82fecd3abbc","solo":true,"moves":[[1,{"type":"bid","tiles":["cidre","cidre"],"jokers":0}]],"advice":{"type":"bid","tiles":["cidre","cidre"],"jokers":0}}}'),
	('FGMEWW4V', 1, 4494749915060312368, 1798598293783, '{"format":1,"at":1297278000,"by":-1,"command":{"do":"open","watch":"5DU4J8HKUU7Y","game":"da-luigi","rules":1,"options":{"edition":"basic"},"name":"Zo\u00eb","key":"cbec44e3080d493c2fa58380a9e5da19"}}'),
	('FGMEWW4V', 2, 4494749915060312369, 1798598293798, '{"format":1,"at":1297278000,"by":-1,"command":{"do":"join","name":"Micha\u0142","sit":true,"key":"7c374d9dc847f70696e14edaf51f1ccb","keep_result":false}}'),
	('FGMEWW4V', 3, 4494749915060312370, 1798598293807, '{"format":1,"at":1297278000,"by":0,"command":{"do":"start","first_seat":0,"seed":"13d9813cd7665d3dc9ee1afb2f9ec7c8","whim":"483fc0665172573d00fef8023f45e428","solo":false}}'),
	('YQ5PVUSE', 1, 4494749915060312371, 1798598293817, '{"format":1,"at":1297278000,"by":-1,"command":{"do":"open","watch":"SGS4J6NV5PJ8","game":"da-luigi","rules":1,"options":{"edition":"basic"},"name":"Zo\u00eb","key":"84dcb4fb9037350fd72d8523e7bde4cb"}}'),
	('YQ5PVUSE', 2, 4494749915060312372, 1798598293860, '{"format":1,"at":1297278000,"by":0,"command":{"do":"add_to_device","name":"Micha\u0142","key":"84dcb4fb9037350fd72d8523e7bde4cb.1","options":{"edition":"basic"}},"id":"582d45744e864988bcc1fd53ab9b9e86","digest":"f84182e2823faf17"}'),
	('FGMEWW4V', 4, 4494749915060312373, 1798598293917, '{"format":1,"at":1297278000,"by":-1,"command":{"do":"replace_key","old":"cbec44e3080d493c2fa58380a9e5da19","new":"e1460caffcda4c1507e92f3615805f0b"}}'),
	('YQ5PVUSE', 3, 4494749915060312374, 1798598294130, '{"format":1,"at":1297278000,"by":-1,"command":{"do":"add_key","key":"84dcb4fb9037350fd72d8523e7bde4cb","new":"5c5dfd0c46c4ad8a906eee676b9cd87b"}}'),
	('YQ5PVUSE', 4, 4494749915060312375, 1798598294234, '{"format":1,"at":1297278000,"by":-1,"command":{"do":"drop_key","key":"84dcb4fb9037350fd72d8523e7bde4cb"}}'),
	('URS2JV32', 1, 4494749915060312376, 1798598294264, '{"format":1,"at":1297278000,"by":-1,"command":{"do":"open","watch":"RQRHJC3EETSP","game":"garcon","rules":1,"options":{"naming":"typed","hourglass_seconds":40,"reading_seconds":0},"name":"Zo\u00eb","key":"e608c934eea38012532fa3e7f17ad73d"}}'),
	('URS2JV32', 2, 4494749915060312377, 1798598294332, '{"format":1,"at":1297278000,"by":0,"command":{"do":"add_to_device","name":"Micha\u0142","key":"e608c934eea38012532fa3e7f17ad73d.1","options":{"naming":"spoken","hourglass_seconds":40,"reading_seconds":0}},"id":"360b98da9ab848f0868195692f5343d9","digest":"f84182e2823faf17"}'),
	('URS2JV32', 3, 4494749915060312378, 1798598294366, '{"format":1,"at":1297278000,"by":0,"command":{"do":"start","first_seat":0,"seed":"9e62af574653bdc526e78c1125da59c7","whim":"ebdc79758bfce6dcab1297b6e0112bc8","solo":false}}'),
	('URS2JV32', 4, 4494749915060312379, 1798598294391, '{"format":1,"at":1297278000,"by":0,"command":{"do":"play","step":1,"actions":[{"type":"order"}]},"id":"bc9b3e34d6a74f35b69c8e11fdbb456d","digest":"d031b9bfa6d19e81"}'),
	('URS2JV32', 5, 4494749915060312380, 1798598294399, '{"format":1,"at":1297278000,"by":1,"command":{"do":"play","step":2,"actions":[{"type":"challenge"}]},"id":"7d83303a8233488598a26ffe69ed7e2b","digest":"c1d1426e3937b683"}'),
	('URS2JV32', 6, 4494749915060312381, 1798598294410, '{"format":1,"at":1297278000,"by":1,"command":{"do":"start_hourglass","step":3}}'),
	('825CNJXG', 1, 4494749915060312382, 1798598294611, '{"format":1,"at":1297278000,"by":-1,"command":{"do":"exhibit","watch":"QHPC799C68ZN","file":{"format":1,"game":"da-luigi","rules":1,"options":{"edition":"basic","guests":5,"scores":"open"},"seats":[{"name":"Zo\u00eb","bot":false},{"name":"Micha\u0142","bot":false},{"name":"L\u00e9a","bot":false}],"first_seat":0,"seed":"758fa6aac5c32d6e96d9dc4d70ee384c","moves":[{"seat":0,"action":{"type":"buy","row":1,"stall":2}},{"seat":1,"action":{"type":"welcome"}},{"seat":1,"action":{"type":"seat","seat":2}},{"seat":1,"action":{"type":"seat","seat":1}},{"seat":1,"action":{"type":"seat","seat":0}},{"seat":2,"action":{"type":"buy","row":4,"stall":3}},{"seat":2,"action":{"type":"push","minutes":60}},{"seat":2,"action":{"type":"push","minutes":40}},{"seat":2,"action":{"type":"push","minutes":20}},{"seat":0,"action":{"type":"buy","row":1,"stall":1}},{"seat":1,"action":{"type":"buy","row":3,"stall":1}},{"seat":1,"action":{"type":"push","minutes":40}},{"seat":1,"action":{"type":"push","minutes":60}},{"seat":1,"action":{"type":"serve","good":"pizza","minutes":30}},{"seat":2,"action":{"type":"buy","row":4,"stall":1}},{"seat":2,"action":{"type":"push","minutes":50}},{"seat":2,"action":{"type":"push","minutes":30}},{"seat":2,"action":{"type":"push","minutes":40}},{"seat":0,"action":{"type":"buy","row":3,"stall":3}},{"seat":0,"action":{"type":"push","minutes":30}},{"seat":0,"action":{"type":"push","minutes":20}},{"seat":1,"action":{"type":"welcome"}},{"seat":1,"action":{"type":"seat","seat":0}},{"seat":1,"action":{"type":"seat","seat":1}},{"seat":1,"action":{"type":"seat","seat":1}},{"seat":2,"action":{"type":"buy","row":4,"stall":2}},{"seat":2,"action":{"type":"push","minutes":30}},{"seat":2,"action":{"type":"push","minutes":50}},{"seat":2,"action":{"type":"push","minutes":40}},{"seat":2,"action":{"type":"serve","good":"pizza","minutes":30}},{"seat":0,"action":{"type":"buy","row":4,"stall":3}},{"seat":0,"action":{"type":"push","minutes":60}},{"seat":0,"action":{"type":"push","minutes":50}},{"seat":0,"action":{"type":"push","minutes":30}},{"seat":1,"action":{"type":"buy","row":3,"stall":2}},{"seat":1,"action":{"type":"push","minutes":30}},{"seat":1,"action":{"type":"push","minutes":10}},{"seat":2,"action":{"type":"buy","row":2,"stall":2}},{"seat":2,"action":{"type":"push","minutes":10}},{"seat":0,"action":{"type":"buy","row":2,"stall":3}},{"seat":0,"action":{"type":"push","minutes":20}},{"seat":1,"action":{"type":"buy","row":2,"stall":1}},{"seat":1,"action":{"type":"push","minutes":40}},{"seat":2,"action":{"type":"welcome"}},{"seat":2,"action":{"type":"seat","seat":0}},{"seat":2,"action":{"type":"seat","seat":1}},{"seat":0,"action":{"type":"buy","row":4,"stall":2}},{"seat":0,"action":{"type":"push","minutes":60}},{"seat":0,"action":{"type":"push","minutes":50}},{"seat":0,"action":{"type":"push","minutes":40}},{"seat":1,"action":{"type":"buy","row":2,"stall":2}},{"seat":1,"action":{"type":"push","minutes":30}},{"seat":2,"action":{"type":"buy","row":1,"stall":3}},{"seat":0,"action":{"type":"welcome"}},{"seat":0,"action":{"type":"seat","seat":1}},{"seat":0,"action":{"type":"seat","seat":2}},{"seat":1,"action":{"type":"buy","row":2,"stall":1}},{"seat":1,"action":{"type":"push","minutes":50}},{"seat":2,"action":{"type":"buy","row":1,"stall":2}}],"result":{"scores":[26,4,5],"winners":[0],"places":[1,3,2]},"set":{"game":"da-luigi","name":"Chez nous","language":"es","cards":[["10","pizza","0",""],["20","pizza","1",""],["30","pizza","2",""],["40","pizza","3",""],["50","pizza","4",""],["60","pizza","5",""],["10","pizza","6",""],["20","pizza","7",""],["30","pizza","8",""],["40","pizza","0",""],["50","pizza","1",""],["60","pizza","2",""],["10","pizza","3",""],["20","pizza","4",""],["30","pizza","5",""],["40","pizza","6",""],["50","pizza","7",""],["60","pizza","8",""],["10","pizza","0",""],["20","pizza","1",""],["30","pizza","2",""],["40","pizza","3",""],["50","pizza","4",""],["60","pizza","5",""],["10","pizza","6",""],["20","pizza","7",""],["30","pizza","8",""],["40","pizza","0",""],["50","pizza","1",""],["60","pizza","2",""],["10","pizza","3",""],["20","pizza","4",""],["30","pizza","5",""],["40","pizza","6",""],["50","pizza","7",""],["60","pizza","8",""],["10","pizza","0",""],["20","pizza","1",""],["30","pizza","2",""],["40","pizza","3",""],["50","pizza","4",""],["60","pizza","5",""],["10","pizza","6",""],["20","pizza","7",""],["30","pizza","8",""],["40","pizza","0",""],["50","pizza","1",""],["60","pizza","2",""]]},"checksum":"b5b33f5903523a1656cc4d562800b1a90ec1c56bb2ea9b2daa6363e53a1ffc67"}}}'),
	('CBVKZH6Q', 1, 4494749915060312383, 1798598297758, '{"format":1,"at":1297278000,"by":-1,"command":{"do":"open","watch":"WQ79MUKUCSCG","game":"da-luigi","rules":1,"options":{"edition":"basic"},"name":"In\u00e8s","key":"9d5606ad4f82deb2aa6d9d3021519813"}}'),
	('CBVKZH6Q', 2, 4494749915060312384, 1798598297799, '{"format":1,"at":1297278000,"by":-1,"command":{"do":"replace_key","old":"9d5606ad4f82deb2aa6d9d3021519813","new":"15578bc4f759ebf4b4d444fb6cff9da6"}}'),
	('M8P9FJB5', 12, 4494749915060312385, 1798598297861, '{"format":1,"at":1297278000,"by":-1,"command":{"do":"note_visit","member":0}}'),
	('M8P9FJB5', 13, 4494749915060312386, 1798598297872, '{"format":1,"at":1297278000,"by":-1,"command":{"do":"note_visit","member":1}}'),
	('V7G5HHQ3', 10, 4494749915060312387, 1798598297880, '{"format":1,"at":1297278000,"by":-1,"command":{"do":"note_visit","member":0}}'),
	('V7G5HHQ3', 11, 4494749915060312388, 1798598297885, '{"format":1,"at":1297278000,"by":-1,"command":{"do":"note_visit","member":1}}'),
	('9J7HN4E6', 28, 4494749915060312389, 1798598297922, '{"format":1,"at":1297278000,"by":-1,"command":{"do":"return_hosting","member":1}}');
INSERT INTO public.finished_games VALUES
	('CZP5VBZA', 1, 119, '{"number":1,"seq":119,"game":"garcon","seats":[{"name":"Zoë","bot":false},{"name":"Michał","bot":false},{"name":"Léa","bot":false}],"result":{"scores":[1100,1000,2200],"winners":[1],"places":[2,1,3]},"practice":false}'),
	('4MXPT5Z3', 1, 64, '{"number":1,"seq":64,"game":"da-luigi","seats":[{"name":"Zoë","bot":false},{"name":"Michał","bot":false},{"name":"Léa","bot":false}],"result":{"scores":[26,4,5],"winners":[0],"places":[1,3,2]},"practice":false}'),
	('G37EXWHW', 1, 37, '{"number":1,"seq":37,"game":"millesime","seats":[{"name":"Zoë","bot":false},{"name":"Michał","bot":false},{"name":"Léa","bot":false}],"result":{"scores":[0,0,4],"winners":[2],"places":[2,2,1]},"practice":false}'),
	('9V2EGFPW', 1, 46, '{"number":1,"seq":46,"game":"garcon","seats":[{"name":"Apprentice","bot":false},{"name":"Basile","bot":true},{"name":"Colette","bot":true}],"result":{"scores":[3850,2550,3700],"winners":[1],"places":[3,1,2]},"practice":true}'),
	('7UBQVFP3', 1, 27, '{"number":1,"seq":27,"game":"millesime","seats":[{"name":"Zoë","bot":false},{"name":"Basile","bot":true}],"result":{"scores":[0,6],"winners":[1],"places":[2,1]},"practice":true}'),
	('7UBQVFP3', 2, 48, '{"number":2,"seq":48,"game":"millesime","seats":[{"name":"Zoë","bot":false},{"name":"Basile","bot":true}],"result":{"scores":[0,6],"winners":[1],"places":[2,1]},"practice":true}');
INSERT INTO public.marks VALUES
	('M8P9FJB5', 1798598286594),
	('V7G5HHQ3', 1798598286863),
	('9J7HN4E6', 1798598286949),
	('CZP5VBZA', 1798598287128),
	('4MXPT5Z3', 1798598289358),
	('G37EXWHW', 1798598290687),
	('EHKVV5WD', 1798598291571),
	('HAU5GY3G', 1798598291671),
	('Z363CA9S', 1798598292721),
	('9V2EGFPW', 1798598292744),
	('7UBQVFP3', 1798598293276),
	('2VE7F22Z', 1798598293738),
	('B458ZF4H', 1798598293764),
	('FGMEWW4V', 1798598293785),
	('YQ5PVUSE', 1798598293819),
	('URS2JV32', 1798598294266),
	('825CNJXG', 1798598294614),
	('CBVKZH6Q', 1798598297759);
INSERT INTO public.memberships VALUES
	('b8308fac449fdaaa053ecee148c800e0', 'M8P9FJB5', '8494f32b61452647ee7d9c9d52719a0f', '42624e68475def3458aa05a8fbae8e90', 1000000, 0),
	('9eb25b5f2b147ee71d8f59d644aed019', 'M8P9FJB5', 'a8d9c9824294904a5fac4019e552e438', 'e52f4321ae434a30aea303722e88e67d', 1000000, 0),
	('04f4e94f763f0141978379065e361b1c', 'V7G5HHQ3', '4dcd0ece64b8260531b4975aa1d068b0', '0a6d36a9810e5985ad0d1851fa5ad4f8', 1210600000, 0),
	('17c49e9441131369d7ab97a365777b72', 'V7G5HHQ3', '24ddd4b7a31b806e131607853b7f1ae4', '96387da3188f585f7c9e20d322ed66ca', 1210600000, 0),
	('05764b65f8aa56e4193e2a27bcb78b3b', 'FGMEWW4V', 'e1460caffcda4c1507e92f3615805f0b', '9dded7478dab7c14c6b372b264c4ae50', 1297278000, 0),
	('05764b65f8aa56e4193e2a27bcb78b3b', 'YQ5PVUSE', '5c5dfd0c46c4ad8a906eee676b9cd87b', '1de74a83d27e024e086b3b74ae010f19', 1297278000, 0),
	('91f92aa97e8f48bb804faee6c41dbb95', 'CBVKZH6Q', '15578bc4f759ebf4b4d444fb6cff9da6', 'da52c09b32b8ce33eaf31907cbc1ba64', 1297278000, 0);
INSERT INTO public.people VALUES
	('b8308fac449fdaaa053ecee148c800e0', 1000000, 0, false),
	('9eb25b5f2b147ee71d8f59d644aed019', 1000000, 0, false),
	('04f4e94f763f0141978379065e361b1c', 1210600000, 0, false),
	('17c49e9441131369d7ab97a365777b72', 1210600000, 0, false),
	('05764b65f8aa56e4193e2a27bcb78b3b', 1297278000, 2, false),
	('91f92aa97e8f48bb804faee6c41dbb95', 1297278000, 0, false);
INSERT INTO public.push_keys VALUES
	(1, '-----BEGIN PRIVATE KEY-----
MIGHAgEAMBMGByqGSM49AgEGCCqGSM49AwEHBG0wawIBAQQg1F4g2LIIFoOlKYG+
twi7DDRcrMpUO/r1cYe1gp18yHGhRANCAAQVL63+F90MejMeZzrqJQRynyWAIgtN
t9QYPFSs5AuE7dAYF8K4WydIYwDhG1eZgUaD6M0rAaNZ+FD0PVCLRkLA
-----END PRIVATE KEY-----
');
INSERT INTO public.push_outbox VALUES
	('17ddf36a69489bc918eea83a96c00ff9', 'V7G5HHQ3', '4dcd0ece64b8260531b4975aa1d068b0', 9, 'start', 'playing 0', NULL, 0, 0),
	('946243e5cd9f40a8dc669dd9681d09d5', 'V7G5HHQ3', '24ddd4b7a31b806e131607853b7f1ae4', 9, 'first_turn', 'turn 2', NULL, 0, 0),
	('f43804dd358a59a9a76c19cdae7962e7', 'M8P9FJB5', '8494f32b61452647ee7d9c9d52719a0f', 11, 'first_turn', 'turn 1', NULL, 0, 0),
	('5f3b4d59cd193b75e75730307a86af82', 'M8P9FJB5', 'a8d9c9824294904a5fac4019e552e438', 11, 'start', 'playing 0', NULL, 0, 0);
INSERT INTO public.push_subscriptions VALUES
	('f43804dd358a59a9a76c19cdae7962e7', '42624e68475def3458aa05a8fbae8e90', 'http://127.0.0.1:41651/push/b7b624cf1b024923815998f47170119d?token=a%2bb%2f', 'http://127.0.0.1:41651', 'BP8nBUrteEruQ8t1Fyiybhk9AOjLh5N4_DYQguO8JxhNF8aW0ZEFp6TmwodWRk-S1aRdv2HXzZGstLUmLceTGvs', 'JgOV9rofA9hg1igMXwCbMw', 'en', 'mailto:tablee@example.com', 1798598286564),
	('5f3b4d59cd193b75e75730307a86af82', 'e52f4321ae434a30aea303722e88e67d', 'http://127.0.0.1:41651/push/9903a3f6612e42db9e3193bc18d3496f?token=a%2bb%2f', 'http://127.0.0.1:41651', 'BIpiwDHgYHrNBNTCDHEa_x2fUHMwjLhKdRvFxGFCGoVtkdHdyleINCbZ4-JwWafe_DHNjkRcC1Uuxs25gkPlJ3A', 'eJTBqK-ifbpcwmOL0Lg2FA', 'en', 'mailto:tablee@example.com', 1798598286577),
	('17ddf36a69489bc918eea83a96c00ff9', '0a6d36a9810e5985ad0d1851fa5ad4f8', 'http://127.0.0.1:41651/push/67e88d784462440abbc1ab524a3a7e46?token=a%2bb%2f', 'http://127.0.0.1:41651', 'BAY2jfa1a_BfepSyvXTm0srvM0bJUIgTpUY3OeR9fU7vmleVgSGO-yj-tXUOwIRV4B6A3WW719rO98sEXH0qYcs', 'ox2dpdFa4J4SA0Ln75EWqQ', 'en', 'mailto:tablee@example.com', 1798598286805),
	('946243e5cd9f40a8dc669dd9681d09d5', '96387da3188f585f7c9e20d322ed66ca', 'http://127.0.0.1:41651/push/933aa7efdef9409c855bb2c4981ee8b9?token=a%2bb%2f', 'http://127.0.0.1:41651', 'BLCuy1lgg7RblqaohXBCFoIz4R2FrHbz1k82J60OIG1w5wu1KFPMC_b1zP3sIH03FWtRqJjgsQGsxEnZEAK0U5g', 'Q1-jvANW0c5_ORZE1jOa3Q', 'en', 'mailto:tablee@example.com', 1798598286837);
INSERT INTO public.recovery_links VALUES
	('414f538e47026a795c4095c8aa3cd5da', '91f92aa97e8f48bb804faee6c41dbb95', 1297278000);
INSERT INTO public.reviews VALUES
	('CZP5VBZA', 'cfd9154c1def2c3ada0c16685a9e591eb2a58484e426de0d6f0ae7361db190f0', 1, '{"chances":[[0.3334,0.3333,0.3333],[0.3334,0.3333,0.3333],[0.3334,0.3333,0.3333],[0.3334,0.3333,0.3333],[0.3334,0.3333,0.3333],[0.3334,0.3333,0.3333],[0.3334,0.3333,0.3333],[0.3334,0.3333,0.3333],[0.3334,0.3333,0.3333],[0.3334,0.3333,0.3333],[0.3334,0.3333,0.3333],[0.2172,0.3914,0.3914],[0.2172,0.3914,0.3914],[0.2172,0.3914,0.3914],[0.2172,0.3914,0.3914],[0.2147,0.3926,0.3927],[0.2306,0.2936,0.4758],[0.2306,0.2936,0.4758],[0.228,0.2922,0.4798],[0.228,0.2922,0.4798],[0.228,0.2922,0.4798],[0.228,0.2922,0.4798],[0.228,0.2922,0.4798],[0.228,0.2922,0.4798],[0.2883,0.1627,0.549],[0.2883,0.1627,0.549],[0.2883,0.1627,0.549],[0.2883,0.1627,0.549],[0.2883,0.1627,0.549],[0.2883,0.1627,0.549],[0.2883,0.1627,0.549],[0.2883,0.1627,0.549],[0.2883,0.1627,0.549],[0.2883,0.1627,0.549],[0.2883,0.1627,0.549],[0.2883,0.1627,0.549],[0.2817,0.1099,0.6084],[0.2817,0.1099,0.6084],[0.2817,0.1099,0.6084],[0.2817,0.1099,0.6084],[0.2817,0.1099,0.6084],[0.2817,0.1099,0.6084],[0.2817,0.1099,0.6084],[0.2817,0.1099,0.6084],[0.457,0.2029,0.3401],[0.457,0.2029,0.3401],[0.457,0.2029,0.3401],[0.457,0.2029,0.3401],[0.457,0.2029,0.3401],[0.457,0.2029,0.3401],[0.457,0.2029,0.3401],[0.457,0.2029,0.3401],[0.457,0.2029,0.3401],[0.457,0.2029,0.3401],[0.5487,0.2498,0.2015],[0.5487,0.2498,0.2015],[0.5487,0.2498,0.2015],[0.5487,0.2498,0.2015],[0.5487,0.2498,0.2015],[0.5487,0.2498,0.2015],[0.5487,0.2498,0.2015],[0.5487,0.2498,0.2015],[0.5487,0.2498,0.2015],[0.5487,0.2498,0.2015],[0.5487,0.2498,0.2015],[0.5487,0.2498,0.2015],[0.4077,0.3282,0.2641],[0.4077,0.3282,0.2641],[0.4098,0.3279,0.2623],[0.4098,0.3279,0.2623],[0.4098,0.3279,0.2623],[0.4098,0.3279,0.2623],[0.4098,0.3279,0.2623],[0.4098,0.3279,0.2623],[0.4098,0.3279,0.2623],[0.4098,0.3279,0.2623],[0.4098,0.3279,0.2623],[0.4098,0.3279,0.2623],[0.4098,0.3279,0.2623],[0.4614,0.3672,0.1714],[0.4614,0.3672,0.1714],[0.4614,0.3672,0.1714],[0.4614,0.3672,0.1714],[0.4614,0.3672,0.1714],[0.4614,0.3672,0.1714],[0.4614,0.3672,0.1714],[0.4614,0.3672,0.1714],[0.4614,0.3672,0.1714],[0.4614,0.3672,0.1714],[0.4614,0.3672,0.1714],[0.4614,0.3672,0.1714],[0.4614,0.3672,0.1714],[0.4614,0.3672,0.1714],[0.4614,0.3672,0.1714],[0.4614,0.3672,0.1714],[0.4614,0.3672,0.1714],[0.4614,0.3672,0.1714],[0.4614,0.3672,0.1714],[0.3702,0.4342,0.1956],[0.3702,0.4342,0.1956],[0.3702,0.4342,0.1956],[0.3702,0.4342,0.1956],[0.3702,0.4342,0.1956],[0.3702,0.4342,0.1956],[0.3702,0.4342,0.1956],[0.3702,0.4342,0.1956],[0.3702,0.4342,0.1956],[0.3702,0.4342,0.1956],[0.3702,0.4342,0.1956],[0.3702,0.4342,0.1956],[0.3702,0.4342,0.1956],[0.3702,0.4342,0.1956],[0.4245,0.4925,0.083],[0.4245,0.4925,0.083],[0.0,1.0,0.0]],"decisions":[],"seats":[],"report":[{"recitals":7,"named":4,"most_named":2,"places":[{"place":"first","cards":2,"forgotten":0},{"place":"middle","cards":3,"forgotten":2},{"place":"last","cards":2,"forgotten":1}],"challenges":[{"round":7,"cards":1,"unnamed":1},{"round":8,"cards":1,"unnamed":0}]},{"recitals":7,"named":3,"most_named":1,"places":[{"place":"first","cards":0,"forgotten":0},{"place":"middle","cards":6,"forgotten":3},{"place":"last","cards":0,"forgotten":0}],"challenges":[{"round":1,"cards":1,"unnamed":1},{"round":4,"cards":1,"unnamed":0},{"round":11,"cards":2,"unnamed":1}]},{"recitals":5,"named":0,"most_named":0,"places":[{"place":"first","cards":0,"forgotten":0},{"place":"middle","cards":2,"forgotten":2},{"place":"last","cards":1,"forgotten":1}],"challenges":[{"round":5,"cards":1,"unnamed":1},{"round":6,"cards":1,"unnamed":0},{"round":10,"cards":1,"unnamed":0},{"round":12,"cards":2,"unnamed":0}]}],"complete":true}');
INSERT INTO public.roster VALUES
	(1, 10, '{"in_use":["grant_claim.due","set_house","add_bot.level=hard","add_reactions.tallies.reaction=applaud","start_hourglass","settings.bot_pace","exhibit.file","put_cards.cards","settings.pace","entry.by","same_deal.whim","settings.pace=live","replace_key.new","time_up","add_reactions.tallies.reaction=gasp","end_claim.outcome=refused","same_deal.first_seat","unseat.member","put_cards.cards.built_in","entry.format","take_seat_back","settings.bot_pace=quick","next_level.level=normal","say.text","grant_claim.key","full_game.options","bot_play.overdue","stand_in.member","start.seed","take_move_back","same_deal.seed","settings.learning","settings.locked","pass_hosting.returns","stand_in","start_from.first_seat","start_from.advice","read_on","next_level.first_seat","next_level.whim","entry.format=1","say","garcon/1.naming=typed","vouch","open.key","put_cards.cards.name","garcon/1.bills","exhibit","react.reaction=applaud","put_cards.options","next_level","welcome_back","take_seat_back.key","da-luigi/1","remind","start","entry.at","name_table.name","da-luigi/1.edition","garcon/1.naming=pictures","sit","offer_seat","add_to_device.options","claim_seat.key","open.watch","bot_play","join.key","choose_game.game","set_first.member","start.first_seat","answer_claim","reseat","withdraw_claim","next_level.level=easy","set_options","next_level.level","pass_hosting","add_to_device.name","sit.keep_result","note_visit","settings.gallery","next_level.seed","add_key.key","start_from","entry.digest","join.sit","rename","full_game.whim","garcon/1.reading_seconds","exhibit.watch","start_from.seed","bot_play.played","add_key","settings.turn_seconds","add_bot.former","choose_built_in_set.set","note_visit.member","follow_guide","add_reactions","answer_claim.approve","full_game","add_bot.level=easy","open.rules","pass_hosting.heir","welcome_back.member","skip_timer","start_from.moves","end_claim.key","ready","react","claim_seat.member","open_claim.member","garcon/1.bills=open","millesime/1.black_bottle","move_seat.handover","end_claim.outcome=withdrawn","put_cards.cards.cards","end_claim.outcome","garcon/1","grant_claim.approvers","settings.bot_pace=instant","full_game.first_seat","return_hosting","choose_built_in_set","choose_preset","read_on.place","return_hosting.member","to_lobby","resume","drop_key.key","make_host.member","wind_up.step","start_from.solo","open_claim","rename.name","move_seat","garcon/1.garcons","settings.hide_code","entry","bot_play.seat","lodge.step","lodge.on","add_to_device.key","add_reactions.tallies.member","mark_silent","add_reactions.tallies.reaction=ponder","pass_hosting.absent","same_deal.solo","entry.command","add_reactions.tallies.reaction=laugh","bot_play.step","unseat","full_game.seed","move_seat.key","reseat.member","same_deal","mark_silent.due","play.step","end_claim.outcome=lapsed","add_reactions.tallies.reaction","replace_key.old","claim_seat","settings.pace=days","next_level.level=hard","settings.bot_pace=normal","open.options","time_up.step","play","pause","to_lobby.step","play.actions","end_claim","choose_game.rules","remove","set_first","millesime/1.black_bottle=without","vouch.key","choose_game.options","react.reaction=laugh","end_claim.outcome=locked","time_up.deadline","open.game","add_key.new","remove.member","start.solo","react.reaction=ponder","da-luigi/1.scores","settings","start.whim","garcon/1.naming","start_hourglass.step","next_level.solo","add_bot.level","open_claim.key","add_reactions.tallies.count","lodge","open","da-luigi/1.guests","add_bot","put_cards","add_bot.level=normal","plan","set_house.rules","leave","react.reaction=gasp","choose_preset.preset","end_claim.outcome=owner_back","leave_guide","add_reactions.tallies","join.keep_result","millesime/1.rounds","wind_up","open.settings","grant_claim","replace_key","skip_timer.step","react.reaction","da-luigi/1.scores=open","join.name","join","full_game.solo","drop_key","answer_claim.word","da-luigi/1.edition=basic","put_cards.cards.game","settings.hints","put_cards.id","millesime/1","garcon/1.hourglass_seconds","make_host","entry.id","plan.choices","start_from.whim","choose_game","withdraw_claim.key","add_bot.name","reseat.seat","open.name","come_back","offer_seat.handover","set_options.options","remind.due","add_to_device","put_cards.cards.language","name_table","garcon/1.naming=spoken","bot_play.actions"],"readable":{},"servers":{}}');
INSERT INTO public.schemas VALUES
	('0010', '0008');
INSERT INTO public.summaries VALUES
	('CZP5VBZA', 128, NULL, NULL, '{"code":"CZP5VBZA","seq":128,"watch":"9H35WN8EW2QB","game":"garcon","status":"playing","seats":[{"member":0,"name":"Zoë","keys":["d400790f2760057e930a06153536c9ae"],"turn":67},{"member":1,"name":"Michał","keys":["f73b9810aee7da5024d1922b171b187b"]},{"member":2,"name":"Léa","keys":["2179a8748cd994c3d85536c5a9e846b5"]}],"games":1}'),
	('825CNJXG', 1, NULL, NULL, '{"code":"825CNJXG","seq":1,"watch":"QHPC799C68ZN","game":"da-luigi","status":"lobby","seats":[],"games":1}'),
	('HAU5GY3G', 15, NULL, NULL, '{"code":"HAU5GY3G","seq":15,"watch":"F6EUHYWYM289","game":"da-luigi","status":"playing","seats":[{"member":0,"name":"Zoë","keys":["21568f58e9c24b4b0284b977ff046684"],"turn":1},{"member":1,"name":"Michał","keys":["eacb38ac406c15b231b9fe003b0b7424"]},{"member":2,"name":"Léa","keys":["32fec1c0330cb48f117e19f907a49d02"]}],"stage":36}'),
	('Z363CA9S', 1, NULL, NULL, '{"code":"Z363CA9S","seq":1,"watch":"N7S5XT2E5DDE","game":"garcon","status":"lobby","seats":[{"member":0,"name":"Zoë","keys":["743f2954c23f35d9ed8e61232b2ac635"]}]}'),
	('URS2JV32', 6, NULL, NULL, '{"code":"URS2JV32","seq":6,"watch":"RQRHJC3EETSP","game":"garcon","status":"playing","seats":[{"member":0,"name":"Zoë","keys":["e608c934eea38012532fa3e7f17ad73d"],"turn":3},{"member":1,"name":"Michał","keys":["e608c934eea38012532fa3e7f17ad73d.1"]}]}'),
	('9V2EGFPW', 47, NULL, NULL, '{"code":"9V2EGFPW","seq":47,"watch":"EN5DEJBSBKPD","game":"garcon","status":"playing","seats":[{"member":0,"name":"Apprentice","keys":["036311b0d05c2e370868bfda9c061b4f"],"turn":29},{"member":1,"name":"Basile"},{"member":2,"name":"Colette"}],"games":1}'),
	('4MXPT5Z3', 72, NULL, NULL, '{"code":"4MXPT5Z3","seq":72,"watch":"3YGZ2TCHSAEG","game":"da-luigi","status":"playing","seats":[{"member":0,"name":"Zoë","keys":["68dc6a18ec8e7c9e16d55cc6ea32da1e"]},{"member":1,"name":"Michał","keys":["3f9e42159ac0e95e0d94538a0c4967eb"]},{"member":2,"name":"Léa","keys":["1b4f5c0270a1249eb6c3109066967a42"],"turn":67}],"stage":11,"games":1}'),
	('2VE7F22Z', 1, NULL, NULL, '{"code":"2VE7F22Z","seq":1,"watch":"KTGM2SQ2C4WJ","game":"millesime","status":"lobby","seats":[{"member":0,"name":"Zoë","keys":["f0f9656f91c8d7105e635a69e6bd4fd2"]}]}'),
	('EHKVV5WD', 6, NULL, NULL, '{"code":"EHKVV5WD","seq":6,"watch":"QNFKZAA4344D","game":"millesime","status":"playing","seats":[{"member":0,"name":"Zoë","keys":["b3ba121918bd547ad4064aff7948abeb"]},{"member":1,"name":"Michał","keys":["099c6d35835ce7f1806736c91415b8bc"],"turn":2}],"stage":1}'),
	('G37EXWHW', 47, NULL, NULL, '{"code":"G37EXWHW","seq":47,"watch":"D9W29T4AETG4","game":"millesime","status":"playing","seats":[{"member":0,"name":"Zoë","keys":["be219d2e50d642a7aa1062c7f3ce6945"],"turn":33},{"member":1,"name":"Michał","keys":["3579f2fdf98b9b7c075cd5f3e7c28c80"]},{"member":2,"name":"Léa","keys":["40b7320b90f3ba1a47840779aed81352"]}],"stage":1,"games":1}'),
	('7UBQVFP3', 51, NULL, NULL, '{"code":"7UBQVFP3","seq":51,"watch":"8RUDPFAWBKJJ","game":"millesime","status":"playing","seats":[{"member":0,"name":"Zoë","keys":["99e17f3f6a9877281b81f861fd1b1a16"]},{"member":1,"name":"Basile"}],"stage":1,"games":2,"paused":true}'),
	('B458ZF4H', 4, NULL, NULL, '{"code":"B458ZF4H","seq":4,"watch":"F82WSDRG3TUR","game":"millesime","status":"playing","seats":[{"member":0,"name":"Zoë","keys":["4065257f4c1bfa8189620301dc75d532"],"turn":2},{"member":1,"name":"Michał"}],"stage":1}'),
	('FGMEWW4V', 4, NULL, NULL, '{"code":"FGMEWW4V","seq":4,"watch":"5DU4J8HKUU7Y","game":"da-luigi","status":"playing","seats":[{"member":0,"name":"Zoë","keys":["e1460caffcda4c1507e92f3615805f0b"],"turn":1},{"member":1,"name":"Michał","keys":["7c374d9dc847f70696e14edaf51f1ccb"]}],"stage":24}'),
	('YQ5PVUSE', 4, NULL, NULL, '{"code":"YQ5PVUSE","seq":4,"watch":"SGS4J6NV5PJ8","game":"da-luigi","status":"lobby","seats":[{"member":0,"name":"Zoë","keys":["5c5dfd0c46c4ad8a906eee676b9cd87b"]},{"member":1,"name":"Michał","keys":["84dcb4fb9037350fd72d8523e7bde4cb.1"]}]}'),
	('9J7HN4E6', 28, NULL, NULL, '{"code":"9J7HN4E6","seq":28,"watch":"DU24AJTA748X","game":"millesime","status":"lobby","seats":[{"member":1,"name":"Misiek","keys":["d87ee51b42f23a741d453f64cd5c323c"]},{"member":0,"name":"Zoë","keys":["eb9adb866fed357b15dd0b83564fb7da"]}],"name":"Chez Zoë","host":1}'),
	('CBVKZH6Q', 2, NULL, NULL, '{"code":"CBVKZH6Q","seq":2,"watch":"WQ79MUKUCSCG","game":"da-luigi","status":"lobby","seats":[{"member":0,"name":"Inès","keys":["15578bc4f759ebf4b4d444fb6cff9da6"]}]}'),
	('M8P9FJB5', 13, 2506878000, NULL, '{"code":"M8P9FJB5","seq":13,"watch":"EJ93J5BDG5GE","game":"da-luigi","status":"playing","seats":[{"member":0,"name":"Zoë","keys":["9970ba8d6f391e8fd7fee26081a493a5","8494f32b61452647ee7d9c9d52719a0f"],"turn":1},{"member":1,"name":"Michał","keys":["28e6449cd349a396d3f22c3c2d38e8c6","a8d9c9824294904a5fac4019e552e438"]}],"stage":24,"pace":"days","due":2506878000}'),
	('V7G5HHQ3', 11, 1361800000, 1383400000, '{"code":"V7G5HHQ3","seq":11,"watch":"VBP33QMWXUUJ","game":"millesime","status":"playing","seats":[{"member":0,"name":"Zoë","keys":["b10e60c6a682f7ff8b1609420d564db7","4dcd0ece64b8260531b4975aa1d068b0"]},{"member":1,"name":"Michał","keys":["ace36929d011741f167e57356ad7f220","24ddd4b7a31b806e131607853b7f1ae4"],"turn":2}],"stage":1,"pace":"days","deadline":1383400000,"due":1361800000}');
INSERT INTO public.tables VALUES
	('M8P9FJB5', 'EJ93J5BDG5GE'),
	('V7G5HHQ3', 'VBP33QMWXUUJ'),
	('9J7HN4E6', 'DU24AJTA748X'),
	('CZP5VBZA', '9H35WN8EW2QB'),
	('4MXPT5Z3', '3YGZ2TCHSAEG'),
	('G37EXWHW', 'D9W29T4AETG4'),
	('EHKVV5WD', 'QNFKZAA4344D'),
	('HAU5GY3G', 'F6EUHYWYM289'),
	('Z363CA9S', 'N7S5XT2E5DDE'),
	('9V2EGFPW', 'EN5DEJBSBKPD'),
	('7UBQVFP3', '8RUDPFAWBKJJ'),
	('2VE7F22Z', 'KTGM2SQ2C4WJ'),
	('B458ZF4H', 'F82WSDRG3TUR'),
	('FGMEWW4V', '5DU4J8HKUU7Y'),
	('YQ5PVUSE', 'SGS4J6NV5PJ8'),
	('URS2JV32', 'RQRHJC3EETSP'),
	('825CNJXG', 'QHPC799C68ZN'),
	('CBVKZH6Q', 'WQ79MUKUCSCG');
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
