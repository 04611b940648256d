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
	('937532e8813561c56e221eb6a888b922', 'U2445EEC'),
	('7e595b02fd48b3ac671d698b71c3da94', 'ZNP3Q9QR');
INSERT INTO public.card_sets VALUES
	('937532e8813561c56e221eb6a888b922', NULL, 'garcon', 'Chez nous', 12, '{"game": "garcon", "name": "Chez nous", "language": "es", "cards": [["manzana", "1.50", "", ""], ["pl\u00e1tano", "2.00", "", ""], ["naranja", "2.50", "", ""], ["queso", "3.00", "", ""], ["pollo", "3.50", "", ""], ["arroz", "4.00", "", ""], ["huevo", "4.50", "", ""], ["leche", "5.00", "", ""], ["agua", "5.50", "", ""], ["pescado", "6.00", "", ""], ["zanahoria", "6.50", "", ""], ["helado", "7.00", "", ""]]}', 1798283050517),
	('7e595b02fd48b3ac671d698b71c3da94', NULL, 'da-luigi', 'Chez nous', 48, '{"game": "da-luigi", "name": "Chez nous", "language": "es", "cards": [["10", "pizza", "0", ""], ["20", "pizza", "1", ""], ["30", "pizza", "2", ""], ["40", "pizza", "3", ""], ["50", "pizza", "4", ""], ["60", "pizza", "5", ""], ["10", "pizza", "6", ""], ["20", "pizza", "7", ""], ["30", "pizza", "8", ""], ["40", "pizza", "0", ""], ["50", "pizza", "1", ""], ["60", "pizza", "2", ""], ["10", "pizza", "3", ""], ["20", "pizza", "4", ""], ["30", "pizza", "5", ""], ["40", "pizza", "6", ""], ["50", "pizza", "7", ""], ["60", "pizza", "8", ""], ["10", "pizza", "0", ""], ["20", "pizza", "1", ""], ["30", "pizza", "2", ""], ["40", "pizza", "3", ""], ["50", "pizza", "4", ""], ["60", "pizza", "5", ""], ["10", "pizza", "6", ""], ["20", "pizza", "7", ""], ["30", "pizza", "8", ""], ["40", "pizza", "0", ""], ["50", "pizza", "1", ""], ["60", "pizza", "2", ""], ["10", "pizza", "3", ""], ["20", "pizza", "4", ""], ["30", "pizza", "5", ""], ["40", "pizza", "6", ""], ["50", "pizza", "7", ""], ["60", "pizza", "8", ""], ["10", "pizza", "0", ""], ["20", "pizza", "1", ""], ["30", "pizza", "2", ""], ["40", "pizza", "3", ""], ["50", "pizza", "4", ""], ["60", "pizza", "5", ""], ["10", "pizza", "6", ""], ["20", "pizza", "7", ""], ["30", "pizza", "8", ""], ["40", "pizza", "0", ""], ["50", "pizza", "1", ""], ["60", "pizza", "2", ""]]}', 1798283050545);
INSERT INTO public.checkpoints VALUES
	('U2445EEC', 120, 1, 'dbaa08d708fd3240', '\x789cbd56cd6ee336107e958267612152ffbe2d16287a680f452e450d431891638b1b89f44a54b649904bdfa4c7a28f11f4bd3aa47e622329b658a06b0431399c996f7e3e0efdc8f00e8d36a77ac44f6c1747ec3338d9b21dfb70f3fefbe2e7fce697f2871b16b113f4c8767bfa1ea4352ce28788d9b3d3d68c6cf7c80cf4e484ccce5aba69c0914c5a3b0da70ec6917c938d22c59400060435032e421e2d5ebd42c41add75b422ef68d853c410864ee3506f687b8296ad1dd1900f17e097a868a515995649912502cb922759ce6596a3101c9b1ccab26c2a21283809835a4c7d625b5e3e13bfffd0e2c377c64e3e910ecc6982931787c416dbfd9ef5601ec000c9f8bb2ca62fff7788f6ecdc3dffe1c058da8b77f1e5898101cc47080757269f261cbd7e72ad7fb65d378bafb46118ec036dd26bed76c23b1bc457da1dca1669935d6b03a515a4d7b1e32841792ff9b5ba4fb5b58386707465d362379b14172687a727ea1ff5c851bf43b15b6d7cc38ed08d4875a5d69a409b4540cc312fbc20ae9c41faaa77face47df59798b6ad36eb5c25a5a859be4045d87c33ddbb961a26d635d3d7b3053d73d6dbd2557473d8c6e9647acc7bec1c17774e64fbc69fe6a9ffff2c07449ba557ba4beaa5a9b8b348e6edb0cd8dbbb8b20973de9d7d01065e54bb49fb599b36cc921290d6b9c73147c8be2272d5bf8fbf7ff3910fe6f81882d901f9fff846f5e0ebaedb7781fe8435737536985506152942a2d13faa8fc18836c7856c8605e0a54b288f324e75ca52090cb028f4d559565956615844c9306cbacccf30a6391029632171519d2b25269919694b5a76e0b0305abf04e4bf411043a83a7f03e8e78240e7eca7922116ec8c7d57ebf0ca999af7573ff2a573f03ef67a55011e8e6d46507ba5facd12832be941cedd0d320dcc2f1b296ee905a22d31d05308b7b3d8eb8c8fd3518d1ef9828f22429522e9244664a719e5750c6b9927955a455ac98ef279ed92eabe6db48ab9256ba5fdbe1efe444ae6bd8aecfb9837bef7d9f8828a1a254075f251adebb3d1779c405954a142404e742527490e5519645597908e6a626829bd35ae2568fcefa6bfcc8a49d7c4adcd749ced9ada3fab0706f9d2d2f6f40ecffad51f10b669ded3c7f388f63c2e16feaf10bbd38e8892ff91382f4fcac5b1ed370482f9fab1b3c01c5c44555c4e1e3fb6469a0af4c380f209dbea086835bac1b90b733c469d20ad74a1beb70ac3d79c299470b618a82e0b409f55b4b462f6958d5d05bffda9e513aa0b22e446b61610af95cd8f4c86eb5f12cf94869a1e7021c9def7bbc8ec83746a3bf0e41ecf03737cf56ebda799a1ea28bfebdf0c54cb32f1286d7facc991f355f067f6b22cef8fc6bf0c58a2ffe23feab4138838baf014f56f0e4129c083db86f50fa74454fd95398419e84db8fabd78cd9d353fe0fbe2d2c72'),
	('ZNP3Q9QR', 65, 1, 'dbaa08d708fd3240', '\x789ced57cb8ee43414fd15e475906ce7e1542d07c40a90d0b0a2548a1cfba6622a651789d34375ab36fc0de23346fc17d7795550070d1a8961338beeb64feee3f8fafad8fd42e009acb1a7a2835fc89e46e49df4aa267bf2f6c76fbefe9eff20debc8ddf90889ce405c8fe40b4fcb2e9cdc990881d23e2aede38db91fd0b016dc2183d4bd919155c7ae83c7e4b23d229d7020ed1012cb9470464db18688b25c001a3a9da756091891f222ea9706c343a0b4877694979a593bc8ca5ca04d3d92e2f0553b196bb04732ad9eac179e4bba24bec887c55c3f317d6f51d428db4a75e9e020cddc3fb70208ce2f46a9e9f25fe0d63728c0e84af5136a3f11ae5339aacd17846d3359acc68b646d319fd1b876c9383d8e4906f72a09b1cd82607bec921dee4906c72483739649b1cc426877c93c3e7bdf8bc17fff75e1cef77943094298fc239a84d6d6cd0ac4a361da0aca0ba054d5d00dfb741d694b3415e5064af5205d169cc1360c4c6a933e8c5ba361a0ae5342cc849360db437b2f76d8fd3d2f9628c60fba6b92fd286a12ad3767ec42372814b096d10b45140e962f9937bff47488ce2dfccd69d975617c6ae9651f965d2c2c53dad484e73b42f6489aaad1e6cdf9920e80c178201d1a89d798e2cd8c2e23ba36af9e76fff3111fa4f44f842e4dbf7bfcb4fce022fbc33dcc69bae143a89858212985425cf540e4289344fe22a4eb81adc355494aab2cc72a112294545b32ae30c04e43917291b2a2b11e1ba647297d12c4d2b212a065cc12ed722a97486ab0ead5bcb16c96a78322a5ccb2f433bcbd0c2071ab1882337bc8bfd9077588f2fc27cbaa7c77e2dcadbabb5b620f56d341a2a82e8104335d25c266fb01a9dd748e5da0bbe05163a01abf10ce989996990c0085f4cd7c1848763d04198111a8b7857658ac6294f455cee642a29632ae3bb38862a1cdbcec395ec33369e461c212d6f2ef3768433d963e8422ec7e7dac85b887e6079c4b128f418aa84ef1744e22c6209c79f0441e9fdb028fc908a28dd45593045775b6083dbd35ce2da74de8563fc4294ebc39258a8931a57f778ab1ca7ee9bd565fd10a2e1d7cc8cad0edbd58d1ac4b37b50af2d2bfab04aee41cc3e60940e3a373d10872f8dec7c51c249621118df091a2794d2b047ae714b175c5ba9bc59b5859767284aa9ce63fc536f34cc55b6ce435784c619be856c21375616d3193bd46e2e1742c3a89017179eac57505e6249a726abe5d4251873eaa41772363674c8cfb8265c276e56e5c39ed3591e3764311c8501f6f0ab1f75d5f97a54d263b4dabb47afd87e8c85e0f054bd321264e6c3c9b7d470cccf3e263f9ff3f37f99ff95088ec9f9c7248fe7e4f13a39b672eb3f41e993397b42ee83fe84265cfeb778dd3107bcc6ff02a44bd5ba');
INSERT INTO public.clock VALUES
	(1, 58983, 1798283051280, 0, 58983);
INSERT INTO public.codes VALUES
	('5TESG2KT'),
	('H5FSK2R5HQGV'),
	('QFYYV97F'),
	('Q8DBEF4B5FN7'),
	('WM39GWJD'),
	('HHW6BQSYFC7R'),
	('U2445EEC'),
	('CSAF7Q6SX8HS'),
	('ZNP3Q9QR'),
	('STFDN2Q7BS3B'),
	('RQFE3CYD'),
	('ACC6SBMD5MYG'),
	('44QX7ZM7'),
	('FQG4Z92UPYUQ'),
	('KT38B6PU'),
	('X2N6D2F4PSAZ'),
	('CAP5KV4M'),
	('H84WFVCY5EZ8'),
	('5U5TUV6U'),
	('9T9QQV44UPNA'),
	('KKC6BDXN'),
	('GMA7HH4YFC54'),
	('FATXYSGZ'),
	('TQFTU26BXWBK'),
	('SDSDN3BZ'),
	('MF3N2MNTS8BW'),
	('S2747AZ8'),
	('MSQA5ZY99AHP'),
	('SMWKYBYK'),
	('6H6NHTT2BPMD'),
	('VWWA57HT'),
	('TRUAQ265674K');
INSERT INTO public.device_keys VALUES
	('48c1fdb2b1d5ad29949723b05f195961', '5TESG2KT', 'a2ceccdae2a14a72a4ef36f0c60772f0'),
	('4d503065c6f00bc4e6053b82ff4777b8', '5TESG2KT', 'ccec14e6e3d3ac319f378fbd79ca0ab7'),
	('71a6f5e6bacc52b4e996309b2ea49960', 'QFYYV97F', '36a537bc731a72269bff3f30bf0639b2'),
	('8623f6608e990482d38f85dd8854f5ae', 'QFYYV97F', 'ec43155e5635ace14deedcb9dc7edb22');
INSERT INTO public.devices VALUES
	('48c1fdb2b1d5ad29949723b05f195961', 'ed868e802c1e2b4f929fd1b53d478bba', '', true, 1000000, 1000000, false),
	('4d503065c6f00bc4e6053b82ff4777b8', '06324f6557a04ab51f490c60db8af15d', '', true, 1000000, 1000000, false),
	('71a6f5e6bacc52b4e996309b2ea49960', 'f29f83eee72ef565bcef848d7f5f6a09', '', true, 1210600000, 1210600000, false),
	('8623f6608e990482d38f85dd8854f5ae', '2815020825474efe700f109d1c42e153', '', true, 1210600000, 1210600000, false),
	('9ed56402a6ac6e6aa521545caec53889', 'fc54bbf63e114719dad35b3daf0e5f15', '', false, 1297299000, 1297299000, false),
	('916b3131ac41a69278eefaab32f4012d', 'fc54bbf63e114719dad35b3daf0e5f15', '', false, 1297299000, 1297299000, false),
	('1e34dec84ec4109043e9640aeee238ed', 'bd8762220210bf483c187c4f3f4a591e', '', false, 1297299000, 1297299000, false);
INSERT INTO public.entries VALUES
	('5TESG2KT', 1, 3836857425244994626, 1798282992666, '{"format":1,"at":1000000,"by":-1,"command":{"do":"open","watch":"H5FSK2R5HQGV","game":"da-luigi","rules":1,"options":{"edition":"basic"},"name":"Zo\u00eb","key":"a2ceccdae2a14a72a4ef36f0c60772f0","settings":{"pace":"days"}}}'),
	('5TESG2KT', 2, 3836857425244994627, 1798282992821, '{"format":1,"at":1000000,"by":-1,"command":{"do":"add_key","key":"a2ceccdae2a14a72a4ef36f0c60772f0","new":"94c3dea0e6c18f7e8af6064a6e52c334"}}'),
	('5TESG2KT', 3, 3836857425244994628, 1798282992924, '{"format":1,"at":1000000,"by":-1,"command":{"do":"join","name":"Micha\u0142","sit":true,"key":"ccec14e6e3d3ac319f378fbd79ca0ab7","keep_result":false}}'),
	('5TESG2KT', 4, 3836857425244994629, 1798282992945, '{"format":1,"at":1000000,"by":-1,"command":{"do":"add_key","key":"ccec14e6e3d3ac319f378fbd79ca0ab7","new":"a45a3e0f9a5b49190eb65a1a4ae966e5"}}'),
	('5TESG2KT', 5, 3836857425244994630, 1798282992993, '{"format":1,"at":1000000,"by":0,"command":{"do":"start","first_seat":0,"seed":"b2e5a33a963b818be7c852469b42698e","whim":"799b2e90bbfbdf24ee14c5e1fe251673","solo":false}}'),
	('5TESG2KT', 6, 3836857425244994631, 1798282993012, '{"format":1,"at":1210600000,"by":-1,"command":{"do":"mark_silent","due":1210600000}}'),
	('5TESG2KT', 7, 3836857425244994632, 1798282993056, '{"format":1,"at":1210600000,"by":-1,"command":{"do":"note_visit","member":1}}'),
	('5TESG2KT', 8, 3836857425244994633, 1798282993061, '{"format":1,"at":1210600000,"by":-1,"command":{"do":"pass_hosting","absent":0,"heir":1,"returns":true}}'),
	('5TESG2KT', 9, 3836857425244994634, 1798282993080, '{"format":1,"at":1210600000,"by":1,"command":{"do":"stand_in","member":0}}'),
	('5TESG2KT', 10, 3836857425244994635, 1798282993096, '{"format":1,"at":1210600000,"by":0,"command":{"do":"come_back"}}'),
	('5TESG2KT', 11, 3836857425244994636, 1798282993097, '{"format":1,"at":1210600000,"by":-1,"command":{"do":"return_hosting","member":0}}'),
	('QFYYV97F', 1, 3836857425244994637, 1798282994292, '{"format":1,"at":1210600000,"by":-1,"command":{"do":"open","watch":"Q8DBEF4B5FN7","game":"millesime","rules":1,"options":{},"name":"Zo\u00eb","key":"36a537bc731a72269bff3f30bf0639b2","settings":{"pace":"days","turn_seconds":86400}}}'),
	('QFYYV97F', 2, 3836857425244994638, 1798282994396, '{"format":1,"at":1210600000,"by":-1,"command":{"do":"add_key","key":"36a537bc731a72269bff3f30bf0639b2","new":"beced1006833a16698611a8e08bbd99e"}}'),
	('QFYYV97F', 3, 3836857425244994639, 1798282994518, '{"format":1,"at":1210600000,"by":-1,"command":{"do":"join","name":"Micha\u0142","sit":true,"key":"ec43155e5635ace14deedcb9dc7edb22","keep_result":false}}'),
	('QFYYV97F', 4, 3836857425244994640, 1798282994541, '{"format":1,"at":1210600000,"by":-1,"command":{"do":"add_key","key":"ec43155e5635ace14deedcb9dc7edb22","new":"dde46362d4f61d27682e719a6b023afd"}}'),
	('QFYYV97F', 5, 3836857425244994641, 1798282994569, '{"format":1,"at":1210600000,"by":0,"command":{"do":"start","first_seat":0,"seed":"9e808d88a8349a584791950ae13cd5a2","whim":"aa76585b50fb91142c0b7dca9094a47d","solo":false}}'),
	('QFYYV97F', 6, 3836857425244994642, 1798282994587, '{"format":1,"at":1210600000,"by":1,"command":{"do":"plan","choices":{"never_transfer":true}}}'),
	('QFYYV97F', 7, 3836857425244994643, 1798282994604, '{"format":1,"at":1279720000,"by":-1,"command":{"do":"remind","due":1275400000}}'),
	('QFYYV97F', 8, 3836857425244994644, 1798282994634, '{"format":1,"at":1297000000,"by":-1,"command":{"do":"bot_play","step":1,"seat":0,"played":0,"actions":[{"type":"bid","tiles":["cidre","cidre"],"jokers":0}],"overdue":1297000000}}'),
	('QFYYV97F', 9, 3836857425244994645, 1798282994636, '{"format":1,"at":1297000000,"by":-1,"command":{"do":"bot_play","step":1,"seat":1,"played":0,"actions":[{"type":"bid","tiles":["muscadet","muscadet"],"jokers":0}],"overdue":1297000000}}'),
	('WM39GWJD', 1, 3836857425244994646, 1798282994667, '{"format":1,"at":1297000000,"by":-1,"command":{"do":"open","watch":"HHW6BQSYFC7R","game":"garcon","rules":1,"options":{"naming":"typed","hourglass_seconds":40,"reading_seconds":2},"name":"Zo\u00eb","key":"e41f65dd7d0afd9fb5669695c1a51873"}}'),
	('WM39GWJD', 2, 3836857425244994647, 1798282994738, '{"format":1,"at":1297000000,"by":-1,"command":{"do":"join","name":"Micha\u0142","sit":true,"key":"9f549e453e1f1be084887e27ce95b79a","keep_result":false}}'),
	('WM39GWJD', 3, 3836857425244994648, 1798282994785, '{"format":1,"at":1297000000,"by":-1,"command":{"do":"join","name":"L\u00e9a","sit":true,"key":"d7191a8ac3e652f300bd956366015880","keep_result":false}}'),
	('WM39GWJD', 4, 3836857425244994649, 1798282994812, '{"format":1,"at":1297000000,"by":-1,"command":{"do":"join","name":"Jonas","sit":true,"key":"30858ed32519423e46a71a61bb3d1c61","keep_result":false}}'),
	('WM39GWJD', 5, 3836857425244994650, 1798282994853, '{"format":1,"at":1297000000,"by":0,"command":{"do":"put_cards","id":"children","cards":{"game":"garcon","built_in":"children"}}}'),
	('WM39GWJD', 6, 3836857425244994651, 1798282994896, '{"format":1,"at":1297000000,"by":0,"command":{"do":"choose_game","game":"millesime","rules":1,"options":{}}}'),
	('WM39GWJD', 7, 3836857425244994652, 1798282994976, '{"format":1,"at":1297000000,"by":0,"command":{"do":"set_options","options":{"rounds":2}}}'),
	('WM39GWJD', 8, 3836857425244994653, 1798282994982, '{"format":1,"at":1297000000,"by":0,"command":{"do":"set_first","member":1}}'),
	('WM39GWJD', 9, 3836857425244994654, 1798282994991, '{"format":1,"at":1297000000,"by":0,"command":{"do":"set_house","rules":{"hints":true,"turn_seconds":60,"bot_pace":"quick"}}}'),
	('WM39GWJD', 10, 3836857425244994655, 1798282995000, '{"format":1,"at":1297000000,"by":0,"command":{"do":"name_table","name":"Chez Zo\u00eb"}}'),
	('WM39GWJD', 11, 3836857425244994656, 1798282995002, '{"format":1,"at":1297000000,"by":1,"command":{"do":"rename","name":"Misiek"}}'),
	('WM39GWJD', 12, 3836857425244994657, 1798282995016, '{"format":1,"at":1297000000,"by":0,"command":{"do":"unseat","member":2}}'),
	('WM39GWJD', 13, 3836857425244994658, 1798282995024, '{"format":1,"at":1297000000,"by":2,"command":{"do":"sit","keep_result":true}}'),
	('WM39GWJD', 14, 3836857425244994659, 1798282995026, '{"format":1,"at":1297000000,"by":2,"command":{"do":"leave"}}'),
	('WM39GWJD', 15, 3836857425244994660, 1798282995032, '{"format":1,"at":1297000000,"by":0,"command":{"do":"remove","member":3}}'),
	('WM39GWJD', 16, 3836857425244994661, 1798282995045, '{"format":1,"at":1297000000,"by":0,"command":{"do":"reseat","member":1,"seat":0}}'),
	('WM39GWJD', 17, 3836857425244994662, 1798282995052, '{"format":1,"at":1297000000,"by":1,"command":{"do":"say","text":"Dzie\u0144 dobry \ud83c\udf77"}}'),
	('WM39GWJD', 18, 3836857425244994663, 1798282995058, '{"format":1,"at":1297000000,"by":1,"command":{"do":"add_reactions","tallies":[{"reaction":"laugh","member":1,"count":1}]}}'),
	('WM39GWJD', 19, 3836857425244994664, 1798282995071, '{"format":1,"at":1297000000,"by":1,"command":{"do":"offer_seat","handover":"6025b6550d8b3406cf6dc158970f4217"}}'),
	('WM39GWJD', 20, 3836857425244994665, 1798282995080, '{"format":1,"at":1297000000,"by":-1,"command":{"do":"move_seat","handover":"6025b6550d8b3406cf6dc158970f4217","key":"55cebc601e9ec24bb0b3483b0fb1c830"}}'),
	('WM39GWJD', 21, 3836857425244994666, 1798282995094, '{"format":1,"at":1297000000,"by":0,"command":{"do":"start","first_seat":0,"seed":"211c3414c3e758331b01e16683c3d5ca","whim":"1d2b0e2a98bd9b5a2f81fc389a38ab51","solo":false}}'),
	('WM39GWJD', 22, 3836857425244994667, 1798282995108, '{"format":1,"at":1297000000,"by":0,"command":{"do":"pause"}}'),
	('WM39GWJD', 23, 3836857425244994668, 1798282995110, '{"format":1,"at":1297000000,"by":0,"command":{"do":"resume"}}'),
	('WM39GWJD', 24, 3836857425244994669, 1798282995121, '{"format":1,"at":1297000000,"by":0,"command":{"do":"wind_up","step":1}}'),
	('WM39GWJD', 25, 3836857425244994670, 1798282995124, '{"format":1,"at":1297000000,"by":0,"command":{"do":"to_lobby","step":1}}'),
	('WM39GWJD', 26, 3836857425244994671, 1798282995135, '{"format":1,"at":1297000000,"by":0,"command":{"do":"make_host","member":1}}'),
	('U2445EEC', 1, 3836857425244994672, 1798282995257, '{"format":1,"at":1297000000,"by":-1,"command":{"do":"open","watch":"CSAF7Q6SX8HS","game":"garcon","rules":1,"options":{"naming":"pictures","hourglass_seconds":40,"reading_seconds":1,"garcons":4,"bills":"open"},"name":"Zo\u00eb","key":"9225d49ea9e378d483333d6f0acb157c"}}'),
	('U2445EEC', 2, 3836857425244994673, 1798282995309, '{"format":1,"at":1297000000,"by":0,"command":{"do":"put_cards","id":"937532e8813561c56e221eb6a888b922","cards":{"game":"garcon","name":"Chez nous","language":"es","cards":[["manzana","1.50","",""],["pl\u00e1tano","2.00","",""],["naranja","2.50","",""],["queso","3.00","",""],["pollo","3.50","",""],["arroz","4.00","",""],["huevo","4.50","",""],["leche","5.00","",""],["agua","5.50","",""],["pescado","6.00","",""],["zanahoria","6.50","",""],["helado","7.00","",""]]}}}'),
	('U2445EEC', 3, 3836857425244994674, 1798282995379, '{"format":1,"at":1297000000,"by":-1,"command":{"do":"join","name":"Micha\u0142","sit":true,"key":"82edc7063611d4a2e1c7efb99889459a","keep_result":false}}'),
	('U2445EEC', 4, 3836857425244994675, 1798282995417, '{"format":1,"at":1297000000,"by":-1,"command":{"do":"join","name":"L\u00e9a","sit":true,"key":"3be858669e024ae8c62982e4ae9d4748","keep_result":false}}'),
	('U2445EEC', 5, 3836857425244994676, 1798282995453, '{"format":1,"at":1297000000,"by":0,"command":{"do":"start","first_seat":0,"seed":"23fa9b592803463be34ca46c35ea7ddd","whim":"27633741233c5dd1169a806dc697490d","solo":false}}'),
	('U2445EEC', 6, 3836857425244994677, 1798282995498, '{"format":1,"at":1297000000,"by":0,"command":{"do":"play","step":1,"actions":[{"type":"order"}]},"id":"7df73e706dcd44a6b4afe926efff169d","digest":"d031b9bfa6d19e81"}'),
	('U2445EEC', 7, 3836857425244994678, 1798282995524, '{"format":1,"at":1297001000,"by":-1,"command":{"do":"time_up","step":2,"deadline":1297001000}}'),
	('U2445EEC', 8, 3836857425244994679, 1798282995564, '{"format":1,"at":1297001000,"by":1,"command":{"do":"play","step":3,"actions":[{"type":"challenge"}]},"id":"5f058509acce456dbe424ec98eddc96e","digest":"3d2227dbee2b20be"}'),
	('U2445EEC', 9, 3836857425244994680, 1798282995613, '{"format":1,"at":1297001000,"by":2,"command":{"do":"play","step":4,"actions":[{"type":"pick","item":"d8"}]},"id":"7cfd5400c46d4672bc39ffe735413f31","digest":"2511c2e59e22df41"}'),
	('U2445EEC', 10, 3836857425244994681, 1798282995653, '{"format":1,"at":1297001000,"by":2,"command":{"do":"play","step":4,"actions":[{"type":"pick","item":"d12"}]},"id":"513aaf6944894b81b96dfbaac9333d5d","digest":"f4aae0db6199b1d4"}'),
	('U2445EEC', 11, 3836857425244994682, 1798282995718, '{"format":1,"at":1297001000,"by":0,"command":{"do":"play","step":4,"actions":[{"type":"pick","item":"d4"}]},"id":"3659b88548dc430ca4a8143b5bbf90a6","digest":"e6a218bd6b5879b0"}'),
	('U2445EEC', 12, 3836857425244994683, 1798282995762, '{"format":1,"at":1297001000,"by":2,"command":{"do":"play","step":4,"actions":[{"type":"pick","item":"d5"}]},"id":"1893b49c2e434c64bdaf540eed944193","digest":"80c5794d53a9560f"}'),
	('U2445EEC', 13, 3836857425244994684, 1798282995801, '{"format":1,"at":1297001000,"by":2,"command":{"do":"play","step":4,"actions":[{"type":"pick","item":"d4"}]},"id":"7a8ad63ba8c44460b422c2408be41005","digest":"e6a218bd6b5879b0"}'),
	('U2445EEC', 14, 3836857425244994685, 1798282995828, '{"format":1,"at":1297001000,"by":2,"command":{"do":"play","step":4,"actions":[{"type":"pick","item":"d5"}]},"id":"66e407631a6e4035834ec5ac955b2428","digest":"80c5794d53a9560f"}'),
	('U2445EEC', 15, 3836857425244994686, 1798282995872, '{"format":1,"at":1297001000,"by":2,"command":{"do":"play","step":4,"actions":[{"type":"pick","item":"d2"}]},"id":"efd98129962e448f9e49e960aad2b2f8","digest":"542d964510852a74"}'),
	('U2445EEC', 16, 3836857425244994687, 1798282995931, '{"format":1,"at":1297001000,"by":0,"command":{"do":"play","step":4,"actions":[{"type":"give_up"}]},"id":"f8a5b69420854140bc763e72608d266f","digest":"7f2fc2d2101c324f"}'),
	('U2445EEC', 17, 3836857425244994688, 1798282995959, '{"format":1,"at":1297003000,"by":-1,"command":{"do":"time_up","step":5,"deadline":1297003000}}'),
	('U2445EEC', 18, 3836857425244994689, 1798282996033, '{"format":1,"at":1297003000,"by":0,"command":{"do":"play","step":6,"actions":[{"type":"order"}]},"id":"16210f6821414554802e9e0d73c7b764","digest":"9858939818a80e06"}'),
	('U2445EEC', 19, 3836857425244994690, 1798282996066, '{"format":1,"at":1297004000,"by":-1,"command":{"do":"time_up","step":7,"deadline":1297004000}}'),
	('U2445EEC', 20, 3836857425244994691, 1798282996161, '{"format":1,"at":1297004000,"by":1,"command":{"do":"play","step":8,"actions":[{"type":"order"}]},"id":"2f619ff071b845b4a282aacad8cf5c0a","digest":"54cc4c26945be4db"}'),
	('U2445EEC', 21, 3836857425244994692, 1798282996213, '{"format":1,"at":1297004000,"by":1,"command":{"do":"play","step":9,"actions":[{"type":"pick","item":"d1"}]},"id":"44d5babad24248bdaf0416aea75da97d","digest":"43b397cdc870d5ff"}'),
	('U2445EEC', 22, 3836857425244994693, 1798282996246, '{"format":1,"at":1297006000,"by":-1,"command":{"do":"time_up","step":10,"deadline":1297006000}}'),
	('U2445EEC', 23, 3836857425244994694, 1798282996313, '{"format":1,"at":1297006000,"by":2,"command":{"do":"play","step":11,"actions":[{"type":"order"}]},"id":"1e7a58ef3c1f4df6a3abbef1490e36fe","digest":"130fa2395f03c03f"}'),
	('U2445EEC', 24, 3836857425244994695, 1798282996367, '{"format":1,"at":1297006000,"by":0,"command":{"do":"play","step":12,"actions":[{"type":"order"}]},"id":"61f28c99df4a42e7b922ddf3b0ceadd2","digest":"2239b85a1b5e5f5a"}'),
	('U2445EEC', 25, 3836857425244994696, 1798282996420, '{"format":1,"at":1297007000,"by":-1,"command":{"do":"time_up","step":13,"deadline":1297007000}}'),
	('U2445EEC', 26, 3836857425244994697, 1798282996476, '{"format":1,"at":1297007000,"by":1,"command":{"do":"play","step":14,"actions":[{"type":"challenge"}]},"id":"e6e1474ffa644ef98c9c5e03196276df","digest":"17ebf94b2236041a"}'),
	('U2445EEC', 27, 3836857425244994698, 1798282996537, '{"format":1,"at":1297007000,"by":2,"command":{"do":"play","step":15,"actions":[{"type":"give_up"}]},"id":"b505a906307f4194af4ea9a7747f7232","digest":"09665486c27d8daa"}'),
	('U2445EEC', 28, 3836857425244994699, 1798282996594, '{"format":1,"at":1297007000,"by":0,"command":{"do":"play","step":15,"actions":[{"type":"pick","item":"d7"}]},"id":"55dfb4aa1380469aa8cf81474df5ac38","digest":"89b98c365261b64a"}'),
	('U2445EEC', 29, 3836857425244994700, 1798282996658, '{"format":1,"at":1297007000,"by":0,"command":{"do":"play","step":15,"actions":[{"type":"pick","item":"d9"}]},"id":"94652b821b934545a542976f43ae8c37","digest":"74f071fe0ad9733b"}'),
	('U2445EEC', 30, 3836857425244994701, 1798282996693, '{"format":1,"at":1297009000,"by":-1,"command":{"do":"time_up","step":16,"deadline":1297009000}}'),
	('U2445EEC', 31, 3836857425244994702, 1798282996752, '{"format":1,"at":1297009000,"by":1,"command":{"do":"play","step":17,"actions":[{"type":"order"}]},"id":"023e433b10f04400bd481fb6bc5e6b82","digest":"535da2fed7d35d5c"}'),
	('U2445EEC', 32, 3836857425244994703, 1798282996784, '{"format":1,"at":1297010000,"by":-1,"command":{"do":"time_up","step":18,"deadline":1297010000}}'),
	('U2445EEC', 33, 3836857425244994704, 1798282996832, '{"format":1,"at":1297010000,"by":2,"command":{"do":"play","step":19,"actions":[{"type":"challenge"}]},"id":"04fa9dd2325f448c841668ab32e004f2","digest":"8144db0d5d121981"}'),
	('U2445EEC', 34, 3836857425244994705, 1798282996881, '{"format":1,"at":1297010000,"by":0,"command":{"do":"play","step":20,"actions":[{"type":"pick","item":"d11"}]},"id":"6194a28adb784179bf7fcb48275476c0","digest":"f41bda02acbf504f"}'),
	('U2445EEC', 35, 3836857425244994706, 1798282996938, '{"format":1,"at":1297010000,"by":0,"command":{"do":"play","step":20,"actions":[{"type":"give_up"}]},"id":"d58c0febf192467591be6b724dcaddff","digest":"97e5fc3441d65621"}'),
	('U2445EEC', 36, 3836857425244994707, 1798282997016, '{"format":1,"at":1297010000,"by":1,"command":{"do":"play","step":20,"actions":[{"type":"pick","item":"d6"}]},"id":"a9bf6ed54fcc44ad8ce8c441d4653528","digest":"ac69887b3d2e1e41"}'),
	('U2445EEC', 37, 3836857425244994708, 1798282997073, '{"format":1,"at":1297010000,"by":1,"command":{"do":"play","step":20,"actions":[{"type":"pick","item":"d3"}]},"id":"bfa0fe5fab63473094e33119c3fd0d23","digest":"c454de429890bb0c"}'),
	('U2445EEC', 38, 3836857425244994709, 1798282997137, '{"format":1,"at":1297010000,"by":1,"command":{"do":"play","step":20,"actions":[{"type":"pick","item":"d2"}]},"id":"631c1711356745b096f2778039411129","digest":"07dfc19f08d69e78"}'),
	('U2445EEC', 39, 3836857425244994710, 1798282997212, '{"format":1,"at":1297010000,"by":1,"command":{"do":"play","step":20,"actions":[{"type":"pick","item":"d8"}]},"id":"4f75f23a25df45a09f880bfbef6c0fa1","digest":"1dc1031760e4cfe1"}'),
	('U2445EEC', 40, 3836857425244994711, 1798282997277, '{"format":1,"at":1297010000,"by":1,"command":{"do":"play","step":20,"actions":[{"type":"pick","item":"d8"}]},"id":"0b8ccf0e2109478db797b9c0da530b11","digest":"1dc1031760e4cfe1"}'),
	('U2445EEC', 41, 3836857425244994712, 1798282997349, '{"format":1,"at":1297010000,"by":1,"command":{"do":"play","step":20,"actions":[{"type":"give_up"}]},"id":"de43be99e6b845c385a2ae7422deddcd","digest":"97e5fc3441d65621"}'),
	('U2445EEC', 42, 3836857425244994713, 1798282997384, '{"format":1,"at":1297012000,"by":-1,"command":{"do":"time_up","step":21,"deadline":1297012000}}'),
	('U2445EEC', 43, 3836857425244994714, 1798282997487, '{"format":1,"at":1297012000,"by":1,"command":{"do":"play","step":22,"actions":[{"type":"order"}]},"id":"7b60d9072942496eae601bd64c4e02f9","digest":"2e4c61674293c023"}'),
	('U2445EEC', 44, 3836857425244994715, 1798282997532, '{"format":1,"at":1297013000,"by":-1,"command":{"do":"time_up","step":23,"deadline":1297013000}}'),
	('U2445EEC', 45, 3836857425244994716, 1798282997581, '{"format":1,"at":1297013000,"by":2,"command":{"do":"play","step":24,"actions":[{"type":"challenge"}]},"id":"5e5327100530467abb27d7d6a6fedae5","digest":"a24663c8f659bd99"}'),
	('U2445EEC', 46, 3836857425244994717, 1798282997633, '{"format":1,"at":1297013000,"by":1,"command":{"do":"play","step":25,"actions":[{"type":"pick","item":"d9"}]},"id":"936e2233141045718e744f023e614a2f","digest":"bdfad37c07f735d7"}'),
	('U2445EEC', 47, 3836857425244994718, 1798282997674, '{"format":1,"at":1297013000,"by":0,"command":{"do":"play","step":25,"actions":[{"type":"pick","item":"d2"}]},"id":"0f21762a0ff24a61a7e3344c33203ed1","digest":"893ab80d6f892a81"}'),
	('U2445EEC', 48, 3836857425244994719, 1798282997729, '{"format":1,"at":1297013000,"by":0,"command":{"do":"play","step":25,"actions":[{"type":"pick","item":"d3"}]},"id":"d392847376ae4438bf51ff307d9cb85f","digest":"f60b3b6c3c102541"}'),
	('U2445EEC', 49, 3836857425244994720, 1798282997769, '{"format":1,"at":1297013000,"by":1,"command":{"do":"play","step":25,"actions":[{"type":"pick","item":"d11"}]},"id":"86dca159d3fa450f8e1e7ed3caf7e887","digest":"4921ebc6c21e0642"}'),
	('U2445EEC', 50, 3836857425244994721, 1798282997824, '{"format":1,"at":1297015000,"by":-1,"command":{"do":"time_up","step":26,"deadline":1297015000}}'),
	('U2445EEC', 51, 3836857425244994722, 1798282997885, '{"format":1,"at":1297015000,"by":2,"command":{"do":"play","step":27,"actions":[{"type":"order"}]},"id":"e9278ad50d064042861fbbf2d9f550c4","digest":"b9fad1418f824542"}'),
	('U2445EEC', 52, 3836857425244994723, 1798282997931, '{"format":1,"at":1297016000,"by":-1,"command":{"do":"time_up","step":28,"deadline":1297016000}}'),
	('U2445EEC', 53, 3836857425244994724, 1798282997997, '{"format":1,"at":1297016000,"by":0,"command":{"do":"play","step":29,"actions":[{"type":"challenge"}]},"id":"f5a1f8732b434b219d74aff7e799dd24","digest":"2fb09862909e0d29"}'),
	('U2445EEC', 54, 3836857425244994725, 1798282998087, '{"format":1,"at":1297016000,"by":2,"command":{"do":"play","step":30,"actions":[{"type":"give_up"}]},"id":"8ff1ebfe01da47acad095193a7c0ee0f","digest":"5e4ad8d6cc02a2f5"}'),
	('U2445EEC', 55, 3836857425244994726, 1798282998136, '{"format":1,"at":1297016000,"by":1,"command":{"do":"play","step":30,"actions":[{"type":"pick","item":"d3"}]},"id":"d368cfae8ec34712b48c1ceb52e07c2a","digest":"d35bb050efc304c6"}'),
	('U2445EEC', 56, 3836857425244994727, 1798282998176, '{"format":1,"at":1297016000,"by":1,"command":{"do":"play","step":30,"actions":[{"type":"pick","item":"d9"}]},"id":"8302b1e29cd5489491e9fd6d4a81875b","digest":"8db406f5b71b307a"}'),
	('U2445EEC', 57, 3836857425244994728, 1798282998239, '{"format":1,"at":1297016000,"by":1,"command":{"do":"play","step":30,"actions":[{"type":"pick","item":"d1"}]},"id":"0ba8a5343e46433f86944df43f0f2f95","digest":"48c640debae38ebe"}'),
	('U2445EEC', 58, 3836857425244994729, 1798282998313, '{"format":1,"at":1297016000,"by":1,"command":{"do":"play","step":30,"actions":[{"type":"pick","item":"d10"}]},"id":"ff45e40f54eb4209a53b35077b586f86","digest":"54563cbc0759396d"}'),
	('U2445EEC', 59, 3836857425244994730, 1798282998389, '{"format":1,"at":1297016000,"by":1,"command":{"do":"play","step":30,"actions":[{"type":"give_up"}]},"id":"10bcb30e41ce4cc8b8448c9e8f56ff36","digest":"5e4ad8d6cc02a2f5"}'),
	('U2445EEC', 60, 3836857425244994731, 1798282998427, '{"format":1,"at":1297018000,"by":-1,"command":{"do":"time_up","step":31,"deadline":1297018000}}'),
	('U2445EEC', 61, 3836857425244994732, 1798282998481, '{"format":1,"at":1297018000,"by":2,"command":{"do":"play","step":32,"actions":[{"type":"order"}]},"id":"9657738c8c6449dfa301294bfa18caef","digest":"0040dde54cbf8b7b"}'),
	('U2445EEC', 62, 3836857425244994733, 1798282998501, '{"format":1,"at":1297019000,"by":-1,"command":{"do":"time_up","step":33,"deadline":1297019000}}'),
	('U2445EEC', 63, 3836857425244994734, 1798282998593, '{"format":1,"at":1297019000,"by":0,"command":{"do":"play","step":34,"actions":[{"type":"challenge"}]},"id":"37caa32496184c83b039ef1908351521","digest":"ef0d0eea64660a72"}'),
	('U2445EEC', 64, 3836857425244994735, 1798282998638, '{"format":1,"at":1297019000,"by":2,"command":{"do":"play","step":35,"actions":[{"type":"pick","item":"d5"}]},"id":"67f9ff7e4efe4aba957e125e65e397f4","digest":"dfc6f10bbbd10074"}'),
	('U2445EEC', 65, 3836857425244994736, 1798282998705, '{"format":1,"at":1297019000,"by":2,"command":{"do":"play","step":35,"actions":[{"type":"pick","item":"d10"}]},"id":"982a7244d01043188e7941923b5eb8ea","digest":"66452ad92fc8d8e1"}'),
	('U2445EEC', 66, 3836857425244994737, 1798282998747, '{"format":1,"at":1297019000,"by":1,"command":{"do":"play","step":35,"actions":[{"type":"pick","item":"d9"}]},"id":"e44c59e2e9834e8fb6e09519af2bfb1d","digest":"0caf0eac89410739"}'),
	('U2445EEC', 67, 3836857425244994738, 1798282998817, '{"format":1,"at":1297019000,"by":1,"command":{"do":"play","step":35,"actions":[{"type":"pick","item":"d10"}]},"id":"8e7b222e9bb14f3bb183afe319e4811b","digest":"66452ad92fc8d8e1"}'),
	('U2445EEC', 68, 3836857425244994739, 1798282998913, '{"format":1,"at":1297019000,"by":2,"command":{"do":"play","step":35,"actions":[{"type":"pick","item":"d5"}]},"id":"72308af65ef34b478102a9f1d4bcf672","digest":"dfc6f10bbbd10074"}'),
	('U2445EEC', 104, 3836857425244994775, 1798283000620, '{"format":1,"at":1297028000,"by":-1,"command":{"do":"time_up","step":49,"deadline":1297028000}}'),
	('U2445EEC', 69, 3836857425244994740, 1798282998953, '{"format":1,"at":1297019000,"by":2,"command":{"do":"play","step":35,"actions":[{"type":"pick","item":"d11"}]},"id":"29770e59b7eb42acaf16927905135dd4","digest":"19b624e3f16eea8e"}'),
	('U2445EEC', 70, 3836857425244994741, 1798282998998, '{"format":1,"at":1297019000,"by":2,"command":{"do":"play","step":35,"actions":[{"type":"pick","item":"d8"}]},"id":"90ea40ed3de148eca888f6c3d58e9606","digest":"9afa7b4bad925976"}'),
	('U2445EEC', 71, 3836857425244994742, 1798282999050, '{"format":1,"at":1297019000,"by":1,"command":{"do":"play","step":35,"actions":[{"type":"pick","item":"d6"}]},"id":"f0772d2d1ce54b919126c8c9f56e32b4","digest":"7a633c18b9779177"}'),
	('U2445EEC', 72, 3836857425244994743, 1798282999091, '{"format":1,"at":1297021000,"by":-1,"command":{"do":"time_up","step":36,"deadline":1297021000}}'),
	('U2445EEC', 73, 3836857425244994744, 1798282999130, '{"format":1,"at":1297021000,"by":0,"command":{"do":"play","step":37,"actions":[{"type":"order"}]},"id":"23b71ae9e8fe46c28d666cdaf304cbe7","digest":"69fbd118f62f61fa"}'),
	('U2445EEC', 74, 3836857425244994745, 1798282999189, '{"format":1,"at":1297021000,"by":1,"command":{"do":"play","step":38,"actions":[{"type":"order"}]},"id":"2a03f2824de24dbd9ed081c4f080d25d","digest":"edddbefcf0099729"}'),
	('U2445EEC', 75, 3836857425244994746, 1798282999213, '{"format":1,"at":1297022000,"by":-1,"command":{"do":"time_up","step":39,"deadline":1297022000}}'),
	('U2445EEC', 76, 3836857425244994747, 1798282999257, '{"format":1,"at":1297022000,"by":2,"command":{"do":"play","step":40,"actions":[{"type":"challenge"}]},"id":"116668b509124b7db063a80a3f2c34be","digest":"21b29f2173f5d00d"}'),
	('U2445EEC', 77, 3836857425244994748, 1798282999313, '{"format":1,"at":1297022000,"by":0,"command":{"do":"play","step":41,"actions":[{"type":"pick","item":"d11"}]},"id":"b105e68cad964c1d8e36d2ab4eb71d12","digest":"4347656a60d71768"}'),
	('U2445EEC', 78, 3836857425244994749, 1798282999367, '{"format":1,"at":1297022000,"by":0,"command":{"do":"play","step":41,"actions":[{"type":"pick","item":"d8"}]},"id":"c7283a7905e14b45bfd421d0a98eb127","digest":"7d705521fe90f594"}'),
	('U2445EEC', 79, 3836857425244994750, 1798282999455, '{"format":1,"at":1297022000,"by":1,"command":{"do":"play","step":41,"actions":[{"type":"pick","item":"d3"}]},"id":"5cfaced8111d4a39998e817d800c3e21","digest":"8870b36e4fa1e549"}'),
	('U2445EEC', 80, 3836857425244994751, 1798282999517, '{"format":1,"at":1297022000,"by":0,"command":{"do":"play","step":41,"actions":[{"type":"pick","item":"d9"}]},"id":"07a827fdacc34850958018c965feccd9","digest":"c52b3c6d45b842e6"}'),
	('U2445EEC', 81, 3836857425244994752, 1798282999565, '{"format":1,"at":1297022000,"by":0,"command":{"do":"play","step":41,"actions":[{"type":"pick","item":"d11"}]},"id":"db6e4f94ac97416d94cb077eef21268c","digest":"4347656a60d71768"}'),
	('U2445EEC', 82, 3836857425244994753, 1798282999653, '{"format":1,"at":1297022000,"by":1,"command":{"do":"play","step":41,"actions":[{"type":"pick","item":"d6"}]},"id":"977d0073bc4b4255ae0d9d0055adc7d7","digest":"dad8f12bc626c73f"}'),
	('U2445EEC', 83, 3836857425244994754, 1798282999718, '{"format":1,"at":1297022000,"by":1,"command":{"do":"play","step":41,"actions":[{"type":"pick","item":"d4"}]},"id":"66d277a5692946f7a0b1b3867f295509","digest":"2fb07eed9c51ee38"}'),
	('U2445EEC', 84, 3836857425244994755, 1798282999774, '{"format":1,"at":1297022000,"by":1,"command":{"do":"play","step":41,"actions":[{"type":"pick","item":"d5"}]},"id":"dc345deca08b4925819574cfca73bce2","digest":"7e7108f4e08c70dc"}'),
	('U2445EEC', 85, 3836857425244994756, 1798282999808, '{"format":1,"at":1297024000,"by":-1,"command":{"do":"time_up","step":42,"deadline":1297024000}}'),
	('U2445EEC', 86, 3836857425244994757, 1798282999834, '{"format":1,"at":1297024000,"by":2,"command":{"do":"play","step":43,"actions":[{"type":"order"}]},"id":"6a0838a7a07a4fd2a0b87cba76fc4a0e","digest":"6bb1284a6a5f8598"}'),
	('U2445EEC', 87, 3836857425244994758, 1798282999856, '{"format":1,"at":1297025000,"by":-1,"command":{"do":"time_up","step":44,"deadline":1297025000}}'),
	('U2445EEC', 88, 3836857425244994759, 1798282999892, '{"format":1,"at":1297025000,"by":0,"command":{"do":"play","step":45,"actions":[{"type":"order"}]},"id":"7a527fc29e88416785401a03132624bd","digest":"079eaf2d7ba92cc7"}'),
	('U2445EEC', 89, 3836857425244994760, 1798282999916, '{"format":1,"at":1297026000,"by":-1,"command":{"do":"time_up","step":46,"deadline":1297026000}}'),
	('U2445EEC', 90, 3836857425244994761, 1798282999979, '{"format":1,"at":1297026000,"by":1,"command":{"do":"play","step":47,"actions":[{"type":"challenge"}]},"id":"afd751bd992e422fbccae62f46282f3b","digest":"b6b32a3af912be1b"}'),
	('U2445EEC', 91, 3836857425244994762, 1798283000013, '{"format":1,"at":1297026000,"by":0,"command":{"do":"play","step":48,"actions":[{"type":"pick","item":"d8"}]},"id":"a7a1d23fe17847d7945faa4ac7e2dc4a","digest":"6f37adfd088b71ef"}'),
	('U2445EEC', 92, 3836857425244994763, 1798283000060, '{"format":1,"at":1297026000,"by":2,"command":{"do":"play","step":48,"actions":[{"type":"pick","item":"d7"}]},"id":"6c754fab7573473e9d9e401b1f8faeed","digest":"71298453f3ac0a35"}'),
	('U2445EEC', 93, 3836857425244994764, 1798283000103, '{"format":1,"at":1297026000,"by":0,"command":{"do":"play","step":48,"actions":[{"type":"pick","item":"d4"}]},"id":"5a31f4f7d6d04df4926c1720b842121d","digest":"cf59381ae400f513"}'),
	('U2445EEC', 94, 3836857425244994765, 1798283000171, '{"format":1,"at":1297026000,"by":0,"command":{"do":"play","step":48,"actions":[{"type":"pick","item":"d10"}]},"id":"f89c1db71325411ca3f0c8da29f8d48f","digest":"3c54315cb477cff8"}'),
	('U2445EEC', 95, 3836857425244994766, 1798283000209, '{"format":1,"at":1297026000,"by":0,"command":{"do":"play","step":48,"actions":[{"type":"pick","item":"d11"}]},"id":"bb010a686edd412c823619b7a1c825c5","digest":"8232f63426b4cd71"}'),
	('U2445EEC', 96, 3836857425244994767, 1798283000266, '{"format":1,"at":1297026000,"by":0,"command":{"do":"play","step":48,"actions":[{"type":"pick","item":"d9"}]},"id":"043a947bb1b847abb1d7163f316f6534","digest":"223eface37ff3568"}'),
	('U2445EEC', 97, 3836857425244994768, 1798283000309, '{"format":1,"at":1297026000,"by":2,"command":{"do":"play","step":48,"actions":[{"type":"pick","item":"d5"}]},"id":"6f646c0fcfc24fefb5ab4a16ce6e9276","digest":"800fa351f2dbcf69"}'),
	('U2445EEC', 98, 3836857425244994769, 1798283000340, '{"format":1,"at":1297026000,"by":2,"command":{"do":"play","step":48,"actions":[{"type":"pick","item":"d7"}]},"id":"f8a29b5562fc48b08b39b5320777a083","digest":"71298453f3ac0a35"}'),
	('U2445EEC', 99, 3836857425244994770, 1798283000387, '{"format":1,"at":1297026000,"by":0,"command":{"do":"play","step":48,"actions":[{"type":"pick","item":"d12"}]},"id":"99acbb9ca1ef4f80a22a6d8571ddeca6","digest":"81e7aafbd0c898a5"}'),
	('U2445EEC', 100, 3836857425244994771, 1798283000433, '{"format":1,"at":1297026000,"by":2,"command":{"do":"play","step":48,"actions":[{"type":"pick","item":"d6"}]},"id":"5d94ba3d71704922b981c0deeb2866c4","digest":"48303d280a263af0"}'),
	('U2445EEC', 101, 3836857425244994772, 1798283000484, '{"format":1,"at":1297026000,"by":2,"command":{"do":"play","step":48,"actions":[{"type":"pick","item":"d9"}]},"id":"43c2bec73d174d35ad5e70762cec44cf","digest":"223eface37ff3568"}'),
	('U2445EEC', 102, 3836857425244994773, 1798283000537, '{"format":1,"at":1297026000,"by":2,"command":{"do":"play","step":48,"actions":[{"type":"pick","item":"d5"}]},"id":"fdf80d7227dc41138fe177e955af3871","digest":"800fa351f2dbcf69"}'),
	('U2445EEC', 103, 3836857425244994774, 1798283000593, '{"format":1,"at":1297026000,"by":2,"command":{"do":"play","step":48,"actions":[{"type":"pick","item":"d4"}]},"id":"fbff0d4006c44a3d8551c0c571e274b7","digest":"cf59381ae400f513"}'),
	('U2445EEC', 105, 3836857425244994776, 1798283000713, '{"format":1,"at":1297028000,"by":0,"command":{"do":"play","step":50,"actions":[{"type":"order"}]},"id":"cdff63cf36f54676aa5a2f32d6786516","digest":"6fc3acd23a5c74f4"}'),
	('U2445EEC', 106, 3836857425244994777, 1798283000741, '{"format":1,"at":1297029000,"by":-1,"command":{"do":"time_up","step":51,"deadline":1297029000}}'),
	('U2445EEC', 107, 3836857425244994778, 1798283000801, '{"format":1,"at":1297029000,"by":1,"command":{"do":"play","step":52,"actions":[{"type":"order"}]},"id":"0f5994de31b4484da949d326665a6d5a","digest":"1060be45e6775be0"}'),
	('U2445EEC', 108, 3836857425244994780, 1798283000832, '{"format":1,"at":1297030000,"by":-1,"command":{"do":"time_up","step":53,"deadline":1297030000}}'),
	('WM39GWJD', 27, 3836857425244994779, 1798283000832, '{"format":1,"at":1297030000,"by":-1,"command":{"do":"pass_hosting","absent":1,"heir":0,"returns":true}}'),
	('U2445EEC', 109, 3836857425244994781, 1798283000873, '{"format":1,"at":1297030000,"by":2,"command":{"do":"play","step":54,"actions":[{"type":"challenge"}]},"id":"6b517929420245329d9c4c2d2a09b711","digest":"d2fa6b76d3069ee9"}'),
	('U2445EEC', 110, 3836857425244994782, 1798283000930, '{"format":1,"at":1297030000,"by":0,"command":{"do":"play","step":55,"actions":[{"type":"pick","item":"d12"}]},"id":"2f6e8e04b6774c56bfe3f943eab72339","digest":"6ce674e17cc1f0d3"}'),
	('U2445EEC', 111, 3836857425244994783, 1798283001000, '{"format":1,"at":1297030000,"by":0,"command":{"do":"play","step":55,"actions":[{"type":"pick","item":"d8"}]},"id":"c953e6b28d284453b8a76f90fcf25968","digest":"f1552eb373a4be3c"}'),
	('U2445EEC', 112, 3836857425244994784, 1798283001073, '{"format":1,"at":1297030000,"by":1,"command":{"do":"play","step":55,"actions":[{"type":"pick","item":"d9"}]},"id":"f6afdaa161e24ab0be657ebe99557139","digest":"b096c8e6988d6433"}'),
	('U2445EEC', 113, 3836857425244994785, 1798283001112, '{"format":1,"at":1297030000,"by":0,"command":{"do":"play","step":55,"actions":[{"type":"pick","item":"d6"}]},"id":"d952cb8175c74d36bb2f8fb1c6de747c","digest":"2c1674e659b2a5bc"}'),
	('U2445EEC', 114, 3836857425244994786, 1798283001159, '{"format":1,"at":1297030000,"by":1,"command":{"do":"play","step":55,"actions":[{"type":"pick","item":"d9"}]},"id":"ba284e962d0b475fb51097fc642b556d","digest":"b096c8e6988d6433"}'),
	('U2445EEC', 115, 3836857425244994787, 1798283001208, '{"format":1,"at":1297030000,"by":0,"command":{"do":"play","step":55,"actions":[{"type":"pick","item":"d7"}]},"id":"dbe1e05a6ece4c5b9939db3b5048e9dd","digest":"12e1dabdd6c04afc"}'),
	('U2445EEC', 116, 3836857425244994788, 1798283001255, '{"format":1,"at":1297030000,"by":0,"command":{"do":"play","step":55,"actions":[{"type":"pick","item":"d8"}]},"id":"564eb731b99642248ee8049355f94c37","digest":"f1552eb373a4be3c"}'),
	('U2445EEC', 117, 3836857425244994789, 1798283001293, '{"format":1,"at":1297030000,"by":0,"command":{"do":"play","step":55,"actions":[{"type":"pick","item":"d2"}]},"id":"72af67e84bb144d4a5bd56080d91dab1","digest":"79a72b1cd041b253"}'),
	('U2445EEC', 118, 3836857425244994790, 1798283001315, '{"format":1,"at":1297032000,"by":-1,"command":{"do":"time_up","step":56,"deadline":1297032000}}'),
	('U2445EEC', 119, 3836857425244994791, 1798283001373, '{"format":1,"at":1297032000,"by":2,"command":{"do":"play","step":57,"actions":[{"type":"order"}]},"id":"89e72aec795744c6976884c9cfe95237","digest":"687fd567b586e814"}'),
	('U2445EEC', 120, 3836857425244994792, 1798283001394, '{"format":1,"at":1297032000,"by":1,"command":{"do":"ready"}}'),
	('U2445EEC', 121, 3836857425244994793, 1798283001400, '{"format":1,"at":1297032000,"by":0,"command":{"do":"start","first_seat":0,"seed":"57188586f185dace049f6beaa0f7d1b7","whim":"466644082f7899564ea76527185df6cc","solo":false}}'),
	('U2445EEC', 122, 3836857425244994794, 1798283001511, '{"format":1,"at":1297032000,"by":0,"command":{"do":"play","step":60,"actions":[{"type":"order"}]},"id":"3a8320e1135948c2b4ed466472448296","digest":"32fc88f57dbaab23"}'),
	('U2445EEC', 123, 3836857425244994795, 1798283001596, '{"format":1,"at":1297032000,"by":1,"command":{"do":"play","step":61,"actions":[{"type":"order"}]},"id":"e13dc9d0a75d4c7a92fd64e475122a0c","digest":"8a77e86532863c2d"}'),
	('U2445EEC', 124, 3836857425244994796, 1798283001632, '{"format":1,"at":1297033000,"by":-1,"command":{"do":"time_up","step":62,"deadline":1297033000}}'),
	('U2445EEC', 125, 3836857425244994797, 1798283001708, '{"format":1,"at":1297033000,"by":2,"command":{"do":"play","step":63,"actions":[{"type":"order"}]},"id":"65fb959691414daa86248a7a798f896a","digest":"c65c656f4fc3f282"}'),
	('U2445EEC', 126, 3836857425244994798, 1798283001769, '{"format":1,"at":1297034000,"by":-1,"command":{"do":"time_up","step":64,"deadline":1297034000}}'),
	('U2445EEC', 127, 3836857425244994799, 1798283001833, '{"format":1,"at":1297034000,"by":0,"command":{"do":"play","step":65,"actions":[{"type":"challenge"}]},"id":"a701ff99ed8a435f90fcd4c022d45587","digest":"42372b93aab5542b"}'),
	('ZNP3Q9QR', 1, 3836857425244994800, 1798283001954, '{"format":1,"at":1297034000,"by":-1,"command":{"do":"open","watch":"STFDN2Q7BS3B","game":"da-luigi","rules":1,"options":{"edition":"basic","guests":5,"scores":"open"},"name":"Zo\u00eb","key":"db7d437cebe1acb26c8e7c75843f342c"}}'),
	('ZNP3Q9QR', 2, 3836857425244994801, 1798283002014, '{"format":1,"at":1297034000,"by":0,"command":{"do":"put_cards","id":"7e595b02fd48b3ac671d698b71c3da94","cards":{"game":"da-luigi","name":"Chez nous","language":"es","cards":[["10","pizza","0",""],["20","pizza","1",""],["30","pizza","2",""],["40","pizza","3",""],["50","pizza","4",""],["60","pizza","5",""],["10","pizza","6",""],["20","pizza","7",""],["30","pizza","8",""],["40","pizza","0",""],["50","pizza","1",""],["60","pizza","2",""],["10","pizza","3",""],["20","pizza","4",""],["30","pizza","5",""],["40","pizza","6",""],["50","pizza","7",""],["60","pizza","8",""],["10","pizza","0",""],["20","pizza","1",""],["30","pizza","2",""],["40","pizza","3",""],["50","pizza","4",""],["60","pizza","5",""],["10","pizza","6",""],["20","pizza","7",""],["30","pizza","8",""],["40","pizza","0",""],["50","pizza","1",""],["60","pizza","2",""],["10","pizza","3",""],["20","pizza","4",""],["30","pizza","5",""],["40","pizza","6",""],["50","pizza","7",""],["60","pizza","8",""],["10","pizza","0",""],["20","pizza","1",""],["30","pizza","2",""],["40","pizza","3",""],["50","pizza","4",""],["60","pizza","5",""],["10","pizza","6",""],["20","pizza","7",""],["30","pizza","8",""],["40","pizza","0",""],["50","pizza","1",""],["60","pizza","2",""]]}}}'),
	('ZNP3Q9QR', 3, 3836857425244994802, 1798283002065, '{"format":1,"at":1297034000,"by":-1,"command":{"do":"join","name":"Micha\u0142","sit":true,"key":"def00cbb687c4aa7f06f621e7e882751","keep_result":false}}'),
	('ZNP3Q9QR', 4, 3836857425244994803, 1798283002105, '{"format":1,"at":1297034000,"by":-1,"command":{"do":"join","name":"L\u00e9a","sit":true,"key":"a6212db1a960655f77f1e2ce98d74fd6","keep_result":false}}'),
	('ZNP3Q9QR', 5, 3836857425244994804, 1798283002153, '{"format":1,"at":1297034000,"by":0,"command":{"do":"start","first_seat":0,"seed":"758fa6aac5c32d6e96d9dc4d70ee384c","whim":"03739f6c0352573b9a5a011c62933ef2","solo":false}}'),
	('ZNP3Q9QR', 6, 3836857425244994805, 1798283002229, '{"format":1,"at":1297034000,"by":0,"command":{"do":"play","step":1,"actions":[{"type":"buy","row":1,"stall":2}]},"id":"cc35f0cbe3b74a1ca3756cfe7a69c589","digest":"fd12a5f5cca42ec6"}'),
	('ZNP3Q9QR', 7, 3836857425244994806, 1798283002298, '{"format":1,"at":1297034000,"by":1,"command":{"do":"play","step":2,"actions":[{"type":"welcome"}]},"id":"c6b9e34b993c49279ccb0b5ed0ae27fa","digest":"1a603410eca87f05"}'),
	('ZNP3Q9QR', 8, 3836857425244994807, 1798283002357, '{"format":1,"at":1297034000,"by":1,"command":{"do":"play","step":3,"actions":[{"type":"seat","seat":2}]},"id":"c6170be0f7c444d18df01ce1455078de","digest":"8097d109f4bb036b"}'),
	('ZNP3Q9QR', 9, 3836857425244994808, 1798283002442, '{"format":1,"at":1297034000,"by":1,"command":{"do":"play","step":4,"actions":[{"type":"seat","seat":1}]},"id":"c2ea7a0bf8c34c36bfad40babfa32ccb","digest":"ed66110993e10321"}'),
	('ZNP3Q9QR', 10, 3836857425244994809, 1798283002502, '{"format":1,"at":1297034000,"by":1,"command":{"do":"play","step":5,"actions":[{"type":"seat","seat":0}]},"id":"1fb1fac3fb9d4e0a87ad9c8f356d2a96","digest":"6ec7d4fa85cb9e2c"}'),
	('ZNP3Q9QR', 11, 3836857425244994810, 1798283002573, '{"format":1,"at":1297034000,"by":2,"command":{"do":"play","step":6,"actions":[{"type":"buy","row":4,"stall":3}]},"id":"6a090525c85a4672bdb8a66569adb843","digest":"ca4f37bae946c683"}'),
	('ZNP3Q9QR', 12, 3836857425244994811, 1798283002633, '{"format":1,"at":1297034000,"by":2,"command":{"do":"play","step":7,"actions":[{"type":"push","minutes":60}]},"id":"f9c30d861aaa4726a2d54cd5688d920c","digest":"fe297d1f78fdb9a5"}'),
	('ZNP3Q9QR', 13, 3836857425244994812, 1798283002713, '{"format":1,"at":1297034000,"by":2,"command":{"do":"play","step":8,"actions":[{"type":"push","minutes":40}]},"id":"d3e5b3102da7457ab7306500d5e011ec","digest":"f6540bb6541a7fd4"}'),
	('ZNP3Q9QR', 14, 3836857425244994813, 1798283002801, '{"format":1,"at":1297034000,"by":2,"command":{"do":"play","step":9,"actions":[{"type":"push","minutes":20}]},"id":"9f77098803dd41df8f952f4fb4a47d22","digest":"6ece92ab3014a7f3"}'),
	('ZNP3Q9QR', 15, 3836857425244994814, 1798283002901, '{"format":1,"at":1297034000,"by":0,"command":{"do":"play","step":10,"actions":[{"type":"buy","row":1,"stall":1}]},"id":"659cf50dc4964f80b4b949aaca98cf41","digest":"b2c790b4cb43bc3b"}'),
	('ZNP3Q9QR', 16, 3836857425244994815, 1798283002961, '{"format":1,"at":1297034000,"by":1,"command":{"do":"play","step":11,"actions":[{"type":"buy","row":3,"stall":1}]},"id":"d3a9edf7650749debfc0069a51a94de9","digest":"c9c98c81a4a755e6"}'),
	('ZNP3Q9QR', 17, 3836857425244994816, 1798283003010, '{"format":1,"at":1297034000,"by":1,"command":{"do":"play","step":12,"actions":[{"type":"push","minutes":40}]},"id":"753608626ee34c23b700a3d221bb3659","digest":"bb277e53d46cdc11"}'),
	('ZNP3Q9QR', 18, 3836857425244994817, 1798283003091, '{"format":1,"at":1297034000,"by":1,"command":{"do":"play","step":13,"actions":[{"type":"push","minutes":60}]},"id":"2a816e976d8248a194798d5d6afa3ecf","digest":"337c0032c25a1dd8"}'),
	('ZNP3Q9QR', 19, 3836857425244994818, 1798283003161, '{"format":1,"at":1297034000,"by":1,"command":{"do":"play","step":14,"actions":[{"type":"serve","good":"pizza","minutes":30}]},"id":"8c48d102468b48dea69a594f3e6c596e","digest":"89d6481edc99b6d0"}'),
	('ZNP3Q9QR', 20, 3836857425244994819, 1798283003229, '{"format":1,"at":1297034000,"by":2,"command":{"do":"play","step":15,"actions":[{"type":"buy","row":4,"stall":1}]},"id":"3a55b0c517fb441b83d4c964c5ffd301","digest":"a640f47a4dff2cae"}'),
	('ZNP3Q9QR', 21, 3836857425244994820, 1798283003341, '{"format":1,"at":1297034000,"by":2,"command":{"do":"play","step":16,"actions":[{"type":"push","minutes":50}]},"id":"f8a4b62784ce486cb70da4f44c5d2e1a","digest":"53b88baabd916d18"}'),
	('ZNP3Q9QR', 22, 3836857425244994821, 1798283003405, '{"format":1,"at":1297034000,"by":2,"command":{"do":"play","step":17,"actions":[{"type":"push","minutes":30}]},"id":"d7eca280e7894b75b365d541d33f6da6","digest":"aab7e36ee1a69568"}'),
	('ZNP3Q9QR', 23, 3836857425244994822, 1798283003457, '{"format":1,"at":1297034000,"by":2,"command":{"do":"play","step":18,"actions":[{"type":"push","minutes":40}]},"id":"cfce01fc1e884b099a4219fc732ce088","digest":"2093ed0a2eb0c188"}'),
	('ZNP3Q9QR', 24, 3836857425244994823, 1798283003517, '{"format":1,"at":1297034000,"by":0,"command":{"do":"play","step":19,"actions":[{"type":"buy","row":3,"stall":3}]},"id":"db470612bc8a4972afc77c5ae2b636ff","digest":"71c4580e89e2259c"}'),
	('ZNP3Q9QR', 25, 3836857425244994824, 1798283003595, '{"format":1,"at":1297034000,"by":0,"command":{"do":"play","step":20,"actions":[{"type":"push","minutes":30}]},"id":"e003acb3818e4a7c85770fbdc9b733b8","digest":"904ec436d979c7a0"}'),
	('ZNP3Q9QR', 26, 3836857425244994825, 1798283003651, '{"format":1,"at":1297034000,"by":0,"command":{"do":"play","step":21,"actions":[{"type":"push","minutes":20}]},"id":"bb5bb563689846f1a0a5749b91bb057b","digest":"b92b455f9bc85d12"}'),
	('ZNP3Q9QR', 27, 3836857425244994826, 1798283003701, '{"format":1,"at":1297034000,"by":1,"command":{"do":"play","step":22,"actions":[{"type":"welcome"}]},"id":"4a1e3d6a7913441c8db205af4ee9eb42","digest":"c3eaa92162dad0dd"}'),
	('ZNP3Q9QR', 28, 3836857425244994827, 1798283003776, '{"format":1,"at":1297034000,"by":1,"command":{"do":"play","step":23,"actions":[{"type":"seat","seat":0}]},"id":"f4ee6394d4ef4784b1c2d21e44c266f0","digest":"ba6aa15f8d7c9414"}'),
	('ZNP3Q9QR', 29, 3836857425244994828, 1798283003909, '{"format":1,"at":1297034000,"by":1,"command":{"do":"play","step":24,"actions":[{"type":"seat","seat":1}]},"id":"7c435438770c4f97a34664c317e2afc8","digest":"5ba4b21810734271"}'),
	('ZNP3Q9QR', 30, 3836857425244994829, 1798283003969, '{"format":1,"at":1297034000,"by":1,"command":{"do":"play","step":25,"actions":[{"type":"seat","seat":1}]},"id":"d4b066135ccc41f7bfbd8617dd876d08","digest":"4af4e88b52f38e7b"}'),
	('ZNP3Q9QR', 31, 3836857425244994830, 1798283004025, '{"format":1,"at":1297034000,"by":2,"command":{"do":"play","step":26,"actions":[{"type":"buy","row":4,"stall":2}]},"id":"c960dda27fea42a990baa4315177a015","digest":"beb083966858fb65"}'),
	('ZNP3Q9QR', 32, 3836857425244994831, 1798283004085, '{"format":1,"at":1297034000,"by":2,"command":{"do":"play","step":27,"actions":[{"type":"push","minutes":30}]},"id":"94572fa38aa64b249c2d73caac8c2ecc","digest":"88a8fb9fcb5adc44"}'),
	('ZNP3Q9QR', 33, 3836857425244994832, 1798283004161, '{"format":1,"at":1297034000,"by":2,"command":{"do":"play","step":28,"actions":[{"type":"push","minutes":50}]},"id":"40010ead010a48d5a6490fd64822c52d","digest":"4844d2dde6614977"}'),
	('ZNP3Q9QR', 34, 3836857425244994833, 1798283004217, '{"format":1,"at":1297034000,"by":2,"command":{"do":"play","step":29,"actions":[{"type":"push","minutes":40}]},"id":"322e6c8b755f4088806f70474b9f0dd1","digest":"8d178a96cb0710ae"}'),
	('ZNP3Q9QR', 35, 3836857425244994834, 1798283004284, '{"format":1,"at":1297034000,"by":2,"command":{"do":"play","step":30,"actions":[{"type":"serve","good":"pizza","minutes":30}]},"id":"a6ca4c3d08ed4c39a049d6fa8d630372","digest":"6ee7a20f4b007807"}'),
	('ZNP3Q9QR', 36, 3836857425244994835, 1798283004340, '{"format":1,"at":1297034000,"by":0,"command":{"do":"play","step":31,"actions":[{"type":"buy","row":4,"stall":3}]},"id":"f480099c114f4915961a2107532016d3","digest":"14ed7e9cdcbc3d11"}'),
	('ZNP3Q9QR', 37, 3836857425244994836, 1798283004400, '{"format":1,"at":1297034000,"by":0,"command":{"do":"play","step":32,"actions":[{"type":"push","minutes":60}]},"id":"986844884756406bbb36c23569921277","digest":"67e91870f134bdc7"}'),
	('ZNP3Q9QR', 38, 3836857425244994837, 1798283004446, '{"format":1,"at":1297034000,"by":0,"command":{"do":"play","step":33,"actions":[{"type":"push","minutes":50}]},"id":"af39eb9fc10d49b18f7d7cffe0d08db6","digest":"d37889cfa181b226"}'),
	('ZNP3Q9QR', 39, 3836857425244994838, 1798283004478, '{"format":1,"at":1297034000,"by":0,"command":{"do":"play","step":34,"actions":[{"type":"push","minutes":30}]},"id":"ddc212e623344b0893bfbc9ccf00947d","digest":"4ece3e3e33d6acb8"}'),
	('ZNP3Q9QR', 40, 3836857425244994839, 1798283004512, '{"format":1,"at":1297034000,"by":1,"command":{"do":"play","step":35,"actions":[{"type":"buy","row":3,"stall":2}]},"id":"069c731b868e4ccb949ce03e57a9d51e","digest":"de59829a690bd509"}'),
	('ZNP3Q9QR', 41, 3836857425244994840, 1798283004569, '{"format":1,"at":1297034000,"by":1,"command":{"do":"play","step":36,"actions":[{"type":"push","minutes":30}]},"id":"fbb92691f0414ebcab30226d3b892830","digest":"b10abc2e2975987c"}'),
	('ZNP3Q9QR', 42, 3836857425244994841, 1798283004622, '{"format":1,"at":1297034000,"by":1,"command":{"do":"play","step":37,"actions":[{"type":"push","minutes":10}]},"id":"a6eaf24c902d4230be27c0af56dccb3a","digest":"04794be7b27e0484"}'),
	('ZNP3Q9QR', 43, 3836857425244994842, 1798283004698, '{"format":1,"at":1297034000,"by":2,"command":{"do":"play","step":38,"actions":[{"type":"buy","row":2,"stall":2}]},"id":"bca5eabba9ea421c9bf31a32bf8325b6","digest":"484ce7e9930f51b8"}'),
	('ZNP3Q9QR', 44, 3836857425244994843, 1798283004752, '{"format":1,"at":1297034000,"by":2,"command":{"do":"play","step":39,"actions":[{"type":"push","minutes":10}]},"id":"ffbaa19167924fa4a4c03c82fe5a10e8","digest":"2c7b7b041ccbe943"}'),
	('ZNP3Q9QR', 45, 3836857425244994844, 1798283004811, '{"format":1,"at":1297034000,"by":0,"command":{"do":"play","step":40,"actions":[{"type":"buy","row":2,"stall":3}]},"id":"348b7ea6c32247188e69a2b816ed9a2d","digest":"5af02aa24c310cad"}'),
	('ZNP3Q9QR', 46, 3836857425244994845, 1798283004861, '{"format":1,"at":1297034000,"by":0,"command":{"do":"play","step":41,"actions":[{"type":"push","minutes":20}]},"id":"3105ae41c841418a8288d8cb977fc998","digest":"06bd8e1760c43047"}'),
	('ZNP3Q9QR', 47, 3836857425244994846, 1798283004976, '{"format":1,"at":1297034000,"by":1,"command":{"do":"play","step":42,"actions":[{"type":"buy","row":2,"stall":1}]},"id":"7516492821f84b52adb780a1ef0e4aaf","digest":"388bc945d5bb5f10"}'),
	('ZNP3Q9QR', 48, 3836857425244994847, 1798283005007, '{"format":1,"at":1297034000,"by":1,"command":{"do":"play","step":43,"actions":[{"type":"push","minutes":40}]},"id":"648d0fe658c543ad93e932f2d20d4a57","digest":"cec98cbd9c5e1629"}'),
	('ZNP3Q9QR', 49, 3836857425244994848, 1798283005056, '{"format":1,"at":1297034000,"by":2,"command":{"do":"play","step":44,"actions":[{"type":"welcome"}]},"id":"b5efc53abfda4d48a2aba51ef5933f3e","digest":"ae4386422604d6b9"}'),
	('ZNP3Q9QR', 50, 3836857425244994849, 1798283005097, '{"format":1,"at":1297034000,"by":2,"command":{"do":"play","step":45,"actions":[{"type":"seat","seat":0}]},"id":"5aa3946e445c40b696c4b0b5f33608ec","digest":"d381c852f0694833"}'),
	('ZNP3Q9QR', 51, 3836857425244994850, 1798283005158, '{"format":1,"at":1297034000,"by":2,"command":{"do":"play","step":46,"actions":[{"type":"seat","seat":1}]},"id":"1e9e736c169b490eb173a2c9dd151f9c","digest":"7e87b5e3442f7d41"}'),
	('ZNP3Q9QR', 52, 3836857425244994851, 1798283005218, '{"format":1,"at":1297034000,"by":0,"command":{"do":"play","step":47,"actions":[{"type":"buy","row":4,"stall":2}]},"id":"ea2eaf79f7cc4dfdbfbc21da13651265","digest":"327bd6646cda6396"}'),
	('ZNP3Q9QR', 53, 3836857425244994852, 1798283005257, '{"format":1,"at":1297034000,"by":0,"command":{"do":"play","step":48,"actions":[{"type":"push","minutes":60}]},"id":"c19bc428c4e544bdbd79e38abcb9b7d4","digest":"743f86479e5393bb"}'),
	('ZNP3Q9QR', 54, 3836857425244994853, 1798283005296, '{"format":1,"at":1297034000,"by":0,"command":{"do":"play","step":49,"actions":[{"type":"push","minutes":50}]},"id":"e78097eadefa45549539bfcf2799117a","digest":"f0851198c989bc3f"}'),
	('ZNP3Q9QR', 55, 3836857425244994854, 1798283005328, '{"format":1,"at":1297034000,"by":0,"command":{"do":"play","step":50,"actions":[{"type":"push","minutes":40}]},"id":"8f49e01a731e4df3bd025d82f24129ec","digest":"7bf4ade77829db7b"}'),
	('ZNP3Q9QR', 56, 3836857425244994855, 1798283005358, '{"format":1,"at":1297034000,"by":1,"command":{"do":"play","step":51,"actions":[{"type":"buy","row":2,"stall":2}]},"id":"b72899aa367c46b8be4852b7e8a7ddad","digest":"810a6c21202436ec"}'),
	('ZNP3Q9QR', 57, 3836857425244994856, 1798283005401, '{"format":1,"at":1297034000,"by":1,"command":{"do":"play","step":52,"actions":[{"type":"push","minutes":30}]},"id":"efd8508e3f2f4fab8b34c2a5feb1fb96","digest":"40fb284144e0ccde"}'),
	('ZNP3Q9QR', 58, 3836857425244994857, 1798283005450, '{"format":1,"at":1297034000,"by":2,"command":{"do":"play","step":53,"actions":[{"type":"buy","row":1,"stall":3}]},"id":"68e783be4e0540a7bbcd2816e2581b0d","digest":"72b282cf156ed7c0"}'),
	('ZNP3Q9QR', 59, 3836857425244994858, 1798283005516, '{"format":1,"at":1297034000,"by":0,"command":{"do":"play","step":54,"actions":[{"type":"welcome"}]},"id":"ea5fda5eccc5445c8ac4dfc06f8c15d1","digest":"af9d209afbf1f56b"}'),
	('ZNP3Q9QR', 60, 3836857425244994859, 1798283005566, '{"format":1,"at":1297034000,"by":0,"command":{"do":"play","step":55,"actions":[{"type":"seat","seat":1}]},"id":"83f9c5516e02418199dfc2442f6cc6e0","digest":"7e422f113298bfb3"}'),
	('ZNP3Q9QR', 61, 3836857425244994860, 1798283005649, '{"format":1,"at":1297034000,"by":0,"command":{"do":"play","step":56,"actions":[{"type":"seat","seat":2}]},"id":"113c29cee33844f692ea88233d8e46e6","digest":"404aa3a92bed5b75"}'),
	('ZNP3Q9QR', 62, 3836857425244994861, 1798283005679, '{"format":1,"at":1297034000,"by":1,"command":{"do":"play","step":57,"actions":[{"type":"buy","row":2,"stall":1}]},"id":"2735e2218c4f4893873abc7a3d49a16a","digest":"b98a07bd07cdb489"}'),
	('ZNP3Q9QR', 63, 3836857425244994862, 1798283005725, '{"format":1,"at":1297034000,"by":1,"command":{"do":"play","step":58,"actions":[{"type":"push","minutes":50}]},"id":"9123afdf37d24d4ca8d6eec9408dac35","digest":"0186882744a9eeb2"}'),
	('ZNP3Q9QR', 64, 3836857425244994863, 1798283005777, '{"format":1,"at":1297034000,"by":2,"command":{"do":"play","step":59,"actions":[{"type":"buy","row":1,"stall":2}]},"id":"30a9c92664014e84a10c5c84fbab230c","digest":"2ec2583d8ec5b98a"}'),
	('ZNP3Q9QR', 65, 3836857425244994864, 1798283005812, '{"format":1,"at":1297034000,"by":1,"command":{"do":"ready"}}'),
	('ZNP3Q9QR', 66, 3836857425244994865, 1798283005839, '{"format":1,"at":1297034000,"by":0,"command":{"do":"start","first_seat":0,"seed":"0f8f2d4e25333b8dd4597f6ba2932d6f","whim":"12e81ae3d4264c565035c0e66ca6b3cf","solo":false}}'),
	('ZNP3Q9QR', 67, 3836857425244994866, 1798283005933, '{"format":1,"at":1297034000,"by":0,"command":{"do":"play","step":62,"actions":[{"type":"buy","row":1,"stall":2}]},"id":"d8fae05a581040f39a1c3433259c2811","digest":"d73c0f7384f442ef"}'),
	('ZNP3Q9QR', 68, 3836857425244994867, 1798283005982, '{"format":1,"at":1297034000,"by":1,"command":{"do":"play","step":63,"actions":[{"type":"welcome"}]},"id":"c151d2ff782a420e8abd87eb0402ab71","digest":"5d5ed0c75b28b4f6"}'),
	('ZNP3Q9QR', 69, 3836857425244994868, 1798283006101, '{"format":1,"at":1297034000,"by":1,"command":{"do":"play","step":64,"actions":[{"type":"seat","seat":2}]},"id":"ba5e58149f934441a37489151266965a","digest":"b898f5397bf17d3a"}'),
	('ZNP3Q9QR', 70, 3836857425244994869, 1798283006156, '{"format":1,"at":1297034000,"by":1,"command":{"do":"play","step":65,"actions":[{"type":"seat","seat":1}]},"id":"585707a50acf48af8b8bd01451a281d5","digest":"bfb802af3dcc489e"}'),
	('ZNP3Q9QR', 71, 3836857425244994870, 1798283006196, '{"format":1,"at":1297034000,"by":1,"command":{"do":"play","step":66,"actions":[{"type":"seat","seat":0}]},"id":"76e5e2cb0821406f9c77f544bd4308bd","digest":"f591539134e33b18"}'),
	('ZNP3Q9QR', 72, 3836857425244994871, 1798283006243, '{"format":1,"at":1297034000,"by":2,"command":{"do":"play","step":67,"actions":[{"type":"buy","row":4,"stall":3}]},"id":"354f73c82d6f4d8c82145f45d1251939","digest":"939a2140f0675547"}'),
	('RQFE3CYD', 1, 3836857425244994872, 1798283006280, '{"format":1,"at":1297034000,"by":-1,"command":{"do":"open","watch":"ACC6SBMD5MYG","game":"millesime","rules":1,"options":{"rounds":3,"black_bottle":"without"},"name":"Zo\u00eb","key":"b9aba9f9f26af9d50abf39696b719f0d"}}'),
	('RQFE3CYD', 2, 3836857425244994873, 1798283006325, '{"format":1,"at":1297034000,"by":-1,"command":{"do":"join","name":"Micha\u0142","sit":true,"key":"81be5b01c7d740590ea5af4dbff8fcee","keep_result":false}}'),
	('RQFE3CYD', 3, 3836857425244994874, 1798283006348, '{"format":1,"at":1297034000,"by":-1,"command":{"do":"join","name":"L\u00e9a","sit":true,"key":"05dfded7aa578fd56b7fc22163a253ff","keep_result":false}}'),
	('RQFE3CYD', 4, 3836857425244994875, 1798283006385, '{"format":1,"at":1297034000,"by":0,"command":{"do":"start","first_seat":0,"seed":"c691b0d999b70f7f053e1e03d70c0491","whim":"5cf621ddfd62be7d2caf372a3a252a14","solo":false}}'),
	('RQFE3CYD', 5, 3836857425244994876, 1798283006452, '{"format":1,"at":1297034000,"by":2,"command":{"do":"play","step":1,"actions":[{"type":"bid","tiles":["beaujolais","sauternes"],"jokers":-2}]},"id":"b6259ca209c2438a94746c6cb262fb1b","digest":"51f1f3a88dacad10"}'),
	('RQFE3CYD', 6, 3836857425244994877, 1798283006531, '{"format":1,"at":1297034000,"by":1,"command":{"do":"play","step":1,"actions":[{"type":"bid","tiles":["muscadet","pomerol"],"jokers":-2}]},"id":"0e07a699a8e0460c9b547fdb925bc3ce","digest":"151cdd5f7d8a9986"}'),
	('RQFE3CYD', 7, 3836857425244994878, 1798283006608, '{"format":1,"at":1297034000,"by":0,"command":{"do":"play","step":1,"actions":[{"type":"bid","tiles":["medoc","saumur"],"jokers":4}]},"id":"f2ff5f43bc464acca18d7197aa82b51a","digest":"3469b720f376117c"}'),
	('RQFE3CYD', 8, 3836857425244994879, 1798283006651, '{"format":1,"at":1297034000,"by":0,"command":{"do":"play","step":2,"actions":[{"type":"take","tiles":["medoc","saumur"]}]},"id":"395b1cbd27f1450d989d9145c666def2","digest":"199d2fe6e13c7cd0"}'),
	('RQFE3CYD', 9, 3836857425244994880, 1798283006709, '{"format":1,"at":1297034000,"by":2,"command":{"do":"play","step":3,"actions":[{"type":"take","tiles":["beaujolais","muscadet"]}]},"id":"9366297dfda6404c8505c84585da168e","digest":"c24215cad0de0bff"}'),
	('RQFE3CYD', 10, 3836857425244994881, 1798283006771, '{"format":1,"at":1297034000,"by":0,"command":{"do":"play","step":4,"actions":[{"type":"transfer","owner":0,"source":"saumur","target":"medoc"}]},"id":"2030f28327b842d5bf2d4b8423bfaa8c","digest":"9662393387d34165"}'),
	('RQFE3CYD', 11, 3836857425244994882, 1798283006829, '{"format":1,"at":1297034000,"by":0,"command":{"do":"play","step":5,"actions":[{"type":"transfer","owner":1,"source":"sauternes","target":"sancerre"}]},"id":"9736249186ff4e4191aa0c8891c09627","digest":"cfa40ee1e47abe4d"}'),
	('RQFE3CYD', 12, 3836857425244994883, 1798283006888, '{"format":1,"at":1297034000,"by":0,"command":{"do":"play","step":6,"actions":[{"type":"transfer","owner":2,"source":"beaujolais","target":"sauternes"}]},"id":"08ef680e57e9435584a555fc64a6766c","digest":"887d319b31e275d7"}'),
	('RQFE3CYD', 13, 3836857425244994884, 1798283006945, '{"format":1,"at":1297034000,"by":0,"command":{"do":"play","step":7,"actions":[{"type":"transfer","owner":2,"source":"muscadet","target":"beaujolais"}]},"id":"00e4c035fec049a5a4ad75ce1ee514d8","digest":"e12cce0655478985"}'),
	('RQFE3CYD', 14, 3836857425244994885, 1798283007031, '{"format":1,"at":1297034000,"by":2,"command":{"do":"play","step":8,"actions":[{"type":"transfer","owner":0,"source":"medoc","target":"champagne"}]},"id":"df1c9adeff67430abbc6b4ec76ce8f9b","digest":"c2da31d8198ba01d"}'),
	('RQFE3CYD', 15, 3836857425244994886, 1798283007155, '{"format":1,"at":1297034000,"by":2,"command":{"do":"play","step":9,"actions":[{"type":"transfer","owner":2,"source":"beaujolais","target":"champagne"}]},"id":"d6bc3619c2174c9bb1a6eb6f89100d7e","digest":"f628df5250b0d638"}'),
	('RQFE3CYD', 16, 3836857425244994887, 1798283007237, '{"format":1,"at":1297034000,"by":2,"command":{"do":"play","step":10,"actions":[{"type":"transfer","owner":2,"source":"champagne","target":"medoc"}]},"id":"d4348e1ba66e4e2a842c5e053055f9d6","digest":"bb3d2595a0f11363"}'),
	('RQFE3CYD', 17, 3836857425244994888, 1798283007277, '{"format":1,"at":1297034000,"by":2,"command":{"do":"play","step":11,"actions":[{"type":"transfer","owner":0,"source":"medoc","target":"sancerre"}]},"id":"1724777c7b274b56b214375132b6c244","digest":"5b5f369f8f5c1851"}'),
	('RQFE3CYD', 18, 3836857425244994889, 1798283007337, '{"format":1,"at":1297034000,"by":2,"command":{"do":"play","step":12,"actions":[{"type":"transfer","owner":2,"source":"medoc","target":"beaujolais"}]},"id":"fa726f326f09470c9e62d0d530967448","digest":"2d7806d2fbec4cfc"}'),
	('RQFE3CYD', 19, 3836857425244994890, 1798283007401, '{"format":1,"at":1297034000,"by":1,"command":{"do":"play","step":13,"actions":[{"type":"transfer","owner":1,"source":"sancerre","target":"champagne"}]},"id":"3a339458a3b042789d743a2de312d7a0","digest":"8b16e9026b3e7125"}'),
	('RQFE3CYD', 20, 3836857425244994891, 1798283007469, '{"format":1,"at":1297034000,"by":1,"command":{"do":"play","step":14,"actions":[{"type":"transfer","owner":0,"source":"sancerre","target":"chablis"}]},"id":"ab882bc652b54016a676b69844e481b1","digest":"43253b388cafbb1d"}'),
	('RQFE3CYD', 21, 3836857425244994892, 1798283007514, '{"format":1,"at":1297034000,"by":1,"command":{"do":"play","step":15,"actions":[{"type":"transfer","owner":1,"source":"champagne","target":"pomerol"}]},"id":"5adc632ba3ab4e08b56e02cd3b192a96","digest":"666b7ad5791d3a89"}'),
	('RQFE3CYD', 22, 3836857425244994893, 1798283007568, '{"format":1,"at":1297034000,"by":1,"command":{"do":"play","step":16,"actions":[{"type":"transfer","owner":2,"source":"beaujolais","target":"saumur"}]},"id":"4f327b9982cc4ce5a1c0ea051a9eb802","digest":"8281c420e66803c8"}'),
	('RQFE3CYD', 23, 3836857425244994894, 1798283007621, '{"format":1,"at":1297034000,"by":1,"command":{"do":"play","step":17,"actions":[{"type":"transfer","owner":1,"source":"pomerol","target":"saumur"}]},"id":"5cc881aedd3a425d9144ce20a2c3e6b7","digest":"43ef9c83dc48136d"}'),
	('RQFE3CYD', 24, 3836857425244994895, 1798283007733, '{"format":1,"at":1297034000,"by":1,"command":{"do":"play","step":18,"actions":[{"type":"bid","tiles":["muscadet","pomerol"],"jokers":-4}]},"id":"a3b36211e61c4e1d9f428206b84fddf4","digest":"cac8cfbb8c1c00fe"}'),
	('RQFE3CYD', 25, 3836857425244994896, 1798283007805, '{"format":1,"at":1297034000,"by":2,"command":{"do":"play","step":18,"actions":[{"type":"bid","tiles":["sancerre","sauternes"],"jokers":4}]},"id":"a9eab0ad718041c1902e21cd62e5ff5f","digest":"9afdcc01f930567f"}'),
	('RQFE3CYD', 26, 3836857425244994897, 1798283007883, '{"format":1,"at":1297034000,"by":0,"command":{"do":"play","step":18,"actions":[{"type":"bid","tiles":["medoc","saumur"],"jokers":3}]},"id":"de1e9a57e3cc46bda018e08d28b7c4cc","digest":"01ba56ffc008c06c"}'),
	('RQFE3CYD', 27, 3836857425244994898, 1798283007943, '{"format":1,"at":1297034000,"by":2,"command":{"do":"play","step":19,"actions":[{"type":"take","tiles":["muscadet","sancerre"]}]},"id":"1215356a34004d7fa89c5c923e50c9d7","digest":"d28d2072a0bb4bac"}'),
	('RQFE3CYD', 28, 3836857425244994899, 1798283008011, '{"format":1,"at":1297034000,"by":0,"command":{"do":"play","step":20,"actions":[{"type":"take","tiles":["medoc","sauternes"]}]},"id":"59acf13bc37e4009a3f38fb1d6a647c6","digest":"5d901d9c1b6766bb"}'),
	('RQFE3CYD', 29, 3836857425244994900, 1798283008093, '{"format":1,"at":1297034000,"by":2,"command":{"do":"play","step":21,"actions":[{"type":"serve","column":1,"rows":[1,1]}]},"id":"fcac8bfe69c84ed49e3450a6d312f332","digest":"addcbd14596f8ade"}'),
	('RQFE3CYD', 30, 3836857425244994901, 1798283008159, '{"format":1,"at":1297034000,"by":2,"command":{"do":"play","step":22,"actions":[{"type":"chef","row":4}]},"id":"3849013f81fd498c9ff9ce8c38591ffa","digest":"18180db716a81bfc"}'),
	('RQFE3CYD', 31, 3836857425244994902, 1798283008273, '{"format":1,"at":1297034000,"by":2,"command":{"do":"play","step":23,"actions":[{"type":"serve","column":2,"rows":[1,2]}]},"id":"ad163e88395a426fb5e215a33795807e","digest":"f4a8e353c7a1fdb1"}'),
	('RQFE3CYD', 32, 3836857425244994903, 1798283008361, '{"format":1,"at":1297034000,"by":2,"command":{"do":"play","step":24,"actions":[{"type":"chef","row":1}]},"id":"32cb021261754b598127c0d2f29c27c6","digest":"7c0b0082a2cb4ec9"}'),
	('RQFE3CYD', 33, 3836857425244994904, 1798283008429, '{"format":1,"at":1297034000,"by":1,"command":{"do":"play","step":25,"actions":[{"type":"bid","tiles":["sancerre","saumur"],"jokers":-1}]},"id":"8481253e82744478a79d623c2c2c5b2a","digest":"2db66a5b235a8555"}'),
	('RQFE3CYD', 34, 3836857425244994905, 1798283008505, '{"format":1,"at":1297034000,"by":0,"command":{"do":"play","step":25,"actions":[{"type":"bid","tiles":["pomerol","sauternes"],"jokers":0}]},"id":"42e6eae484f54b078eeb4843bf6a199c","digest":"432c941377b88e2f"}'),
	('RQFE3CYD', 35, 3836857425244994906, 1798283008569, '{"format":1,"at":1297034000,"by":2,"command":{"do":"play","step":25,"actions":[{"type":"bid","tiles":["cidre","muscadet"],"jokers":0}]},"id":"7911be05c3794740a9f4308649076ffc","digest":"729362d0306f93f5"}'),
	('RQFE3CYD', 36, 3836857425244994907, 1798283008645, '{"format":1,"at":1297034000,"by":0,"command":{"do":"play","step":26,"actions":[{"type":"take","tiles":["muscadet","sauternes"]}]},"id":"842f9d12a6154ab29ed48cf5ce1195cc","digest":"7d3e566f6a413eac"}'),
	('RQFE3CYD', 37, 3836857425244994908, 1798283008709, '{"format":1,"at":1297034000,"by":1,"command":{"do":"play","step":27,"actions":[{"type":"take","tiles":["pomerol","saumur"]}]},"id":"43352e5da1674402a3108ec310fac925","digest":"541f9af723c100fc"}'),
	('RQFE3CYD', 38, 3836857425244994909, 1798283008778, '{"format":1,"at":1297034000,"by":1,"command":{"do":"ready"}}'),
	('RQFE3CYD', 39, 3836857425244994910, 1798283008813, '{"format":1,"at":1297034000,"by":0,"command":{"do":"start","first_seat":0,"seed":"2612f192982a14e3d6f836bef63c758e","whim":"5c65b263cfc76b85b2ff0046768ff051","solo":false}}'),
	('RQFE3CYD', 40, 3836857425244994911, 1798283008913, '{"format":1,"at":1297034000,"by":2,"command":{"do":"play","step":30,"actions":[{"type":"bid","tiles":["beaujolais","sauternes"],"jokers":-2}]},"id":"d9b08ab0db114756b87b37bb22cdb251","digest":"02a8bcf398e1806c"}'),
	('RQFE3CYD', 41, 3836857425244994912, 1798283008989, '{"format":1,"at":1297034000,"by":1,"command":{"do":"play","step":30,"actions":[{"type":"bid","tiles":["muscadet","pomerol"],"jokers":-2}]},"id":"9143538e8f174640aa9e836a60a33d3f","digest":"d126c9c869488ecb"}'),
	('RQFE3CYD', 42, 3836857425244994913, 1798283009053, '{"format":1,"at":1297034000,"by":0,"command":{"do":"play","step":30,"actions":[{"type":"bid","tiles":["medoc","saumur"],"jokers":4}]},"id":"ead9d867788e44079687fad491858c6c","digest":"e3f990eb2ed8da52"}'),
	('RQFE3CYD', 43, 3836857425244994914, 1798283009125, '{"format":1,"at":1297034000,"by":0,"command":{"do":"play","step":31,"actions":[{"type":"take","tiles":["medoc","saumur"]}]},"id":"cd5be1276c4542b7b14b125b3e7e0dd7","digest":"2ba408ddffc4299f"}'),
	('RQFE3CYD', 44, 3836857425244994915, 1798283009193, '{"format":1,"at":1297034000,"by":2,"command":{"do":"play","step":32,"actions":[{"type":"take","tiles":["beaujolais","muscadet"]}]},"id":"0fc9aa23064f48da837ea8d94dae2b41","digest":"c1b06996e3d1879d"}'),
	('RQFE3CYD', 45, 3836857425244994916, 1798283009305, '{"format":1,"at":1297034000,"by":0,"command":{"do":"play","step":33,"actions":[{"type":"transfer","owner":0,"source":"saumur","target":"medoc"}]},"id":"e0441d0ac4384497a89ebb4f29f9b570","digest":"58f8057bf904fe37"}'),
	('RQFE3CYD', 46, 3836857425244994917, 1798283009361, '{"format":1,"at":1297034000,"by":0,"command":{"do":"play","step":34,"actions":[{"type":"transfer","owner":1,"source":"sauternes","target":"sancerre"}]},"id":"a4b5095f75384634a8912a4518b2fcdc","digest":"b3f67c016c7906c0"}'),
	('RQFE3CYD', 47, 3836857425244994918, 1798283009433, '{"format":1,"at":1297034000,"by":0,"command":{"do":"play","step":35,"actions":[{"type":"transfer","owner":2,"source":"beaujolais","target":"sauternes"}]},"id":"ed4439b9a1f84ca29e93141027538ea0","digest":"f0d2572144cb75c7"}'),
	('44QX7ZM7', 1, 3836857425244994919, 1798283009476, '{"format":1,"at":1297034000,"by":-1,"command":{"do":"open","watch":"FQG4Z92UPYUQ","game":"millesime","rules":1,"options":{},"name":"Zo\u00eb","key":"d599ca2edf1ce961481930e0c33e3d7f"}}'),
	('44QX7ZM7', 2, 3836857425244994920, 1798283009529, '{"format":1,"at":1297034000,"by":-1,"command":{"do":"join","name":"Micha\u0142","sit":true,"key":"06108a5db4cdd12e0e1771b6682374ca","keep_result":false}}'),
	('44QX7ZM7', 3, 3836857425244994921, 1798283009557, '{"format":1,"at":1297034000,"by":0,"command":{"do":"start","first_seat":0,"seed":"ac2f159412e76b4417e8a7e310666053","whim":"b0bcfe7becdf0a9523f14bccf25c23ec","solo":false}}'),
	('44QX7ZM7', 4, 3836857425244994922, 1798283009616, '{"format":1,"at":1297034000,"by":1,"command":{"do":"play","step":1,"actions":[{"type":"bid","tiles":["beaujolais","sauternes"],"jokers":-2}]},"id":"bfe406e501a442299663e23441362261","digest":"51f1f3a88dacad10"}'),
	('44QX7ZM7', 5, 3836857425244994923, 1798283009685, '{"format":1,"at":1297034000,"by":0,"command":{"do":"play","step":1,"actions":[{"type":"bid","tiles":["muscadet","pomerol"],"jokers":-2}]},"id":"51371c29140f445d92f4e91f2567bf49","digest":"151cdd5f7d8a9986"}'),
	('44QX7ZM7', 6, 3836857425244994924, 1798283009742, '{"format":1,"at":1297034000,"by":0,"command":{"do":"lodge","step":2,"on":true}}'),
	('KT38B6PU', 1, 3836857425244994925, 1798283009764, '{"format":1,"at":1297034000,"by":-1,"command":{"do":"open","watch":"X2N6D2F4PSAZ","game":"da-luigi","rules":1,"options":{"edition":"basic"},"name":"Zo\u00eb","key":"27f3b5ec325fe5fa3846d5024425bedc"}}'),
	('KT38B6PU', 2, 3836857425244994926, 1798283009821, '{"format":1,"at":1297034000,"by":-1,"command":{"do":"join","name":"Micha\u0142","sit":true,"key":"9a850ef84d23552155f6aa3d1f7a6997","keep_result":false}}'),
	('KT38B6PU', 3, 3836857425244994927, 1798283009848, '{"format":1,"at":1297034000,"by":-1,"command":{"do":"join","name":"L\u00e9a","sit":true,"key":"80295cf9bc69d34f31d1a61dc8c301e1","keep_result":false}}'),
	('KT38B6PU', 4, 3836857425244994928, 1798283009869, '{"format":1,"at":1297034000,"by":0,"command":{"do":"start","first_seat":0,"seed":"4d2d7f392f37e54644a5184e469bca34","whim":"171efaf7edb378395563c07781d0138e","solo":false}}'),
	('U2445EEC', 128, 3836857425244994929, 1798283010063, '{"format":1,"at":1297095000,"by":-1,"command":{"do":"time_up","step":66,"deadline":1297074000}}'),
	('KT38B6PU', 5, 3836857425244994930, 1798283010392, '{"format":1,"at":1297125000,"by":-1,"command":{"do":"pass_hosting","absent":0,"heir":1,"returns":true}}'),
	('KT38B6PU', 6, 3836857425244994931, 1798283010418, '{"format":1,"at":1297125000,"by":1,"command":{"do":"stand_in","member":0}}'),
	('KT38B6PU', 7, 3836857425244994932, 1798283010448, '{"format":1,"at":1297125000,"by":-1,"command":{"do":"open_claim","member":0,"key":"8262edaa0ecca898d2e5f939f227cfd8"}}'),
	('KT38B6PU', 8, 3836857425244994933, 1798283010477, '{"format":1,"at":1297125000,"by":1,"command":{"do":"end_claim","key":"8262edaa0ecca898d2e5f939f227cfd8","outcome":"refused"}}'),
	('KT38B6PU', 9, 3836857425244994934, 1798283010492, '{"format":1,"at":1297125000,"by":-1,"command":{"do":"open_claim","member":0,"key":"15de0ecd831de478ff728e6684bcabac"}}'),
	('KT38B6PU', 10, 3836857425244994935, 1798283010524, '{"format":1,"at":1297125000,"by":1,"command":{"do":"vouch","key":"15de0ecd831de478ff728e6684bcabac"}}'),
	('KT38B6PU', 11, 3836857425244994936, 1798283010552, '{"format":1,"at":1297125000,"by":2,"command":{"do":"grant_claim","key":"15de0ecd831de478ff728e6684bcabac","approvers":[1,2],"due":null}}'),
	('KT38B6PU', 12, 3836857425244994937, 1798283010568, '{"format":1,"at":1297125000,"by":-1,"command":{"do":"withdraw_claim","key":"8262edaa0ecca898d2e5f939f227cfd8"}}'),
	('KT38B6PU', 13, 3836857425244994938, 1798283010598, '{"format":1,"at":1297125000,"by":-1,"command":{"do":"welcome_back","member":0}}'),
	('KT38B6PU', 14, 3836857425244994939, 1798283010650, '{"format":1,"at":1297125000,"by":-1,"command":{"do":"return_hosting","member":0}}'),
	('KT38B6PU', 15, 3836857425244994940, 1798283010720, '{"format":1,"at":1297125000,"by":-1,"command":{"do":"take_seat_back","key":"27f3b5ec325fe5fa3846d5024425bedc"}}'),
	('CAP5KV4M', 1, 3836857425244994941, 1798283010828, '{"format":1,"at":1297125000,"by":-1,"command":{"do":"open","watch":"H84WFVCY5EZ8","game":"garcon","rules":1,"options":{"naming":"typed","hourglass_seconds":40,"reading_seconds":2},"name":"Zo\u00eb","key":"a2ec3c525fee846e3783649ee94a71fe"}}'),
	('5U5TUV6U', 1, 3836857425244994942, 1798283010912, '{"format":1,"at":1297125000,"by":-1,"command":{"do":"open","watch":"9T9QQV44UPNA","game":"garcon","rules":1,"options":{"naming":"pictures","hourglass_seconds":40,"reading_seconds":2,"garcons":1},"name":"Apprentice","key":"6880f37b3cd6c1bdd8f72911e84894fd"}}'),
	('5U5TUV6U', 2, 3836857425244994943, 1798283010941, '{"format":1,"at":1297125000,"by":0,"command":{"do":"set_house","rules":{"hints":true}}}'),
	('5U5TUV6U', 3, 3836857425244994944, 1798283010944, '{"format":1,"at":1297125000,"by":0,"command":{"do":"add_bot","level":"easy","name":"Basile"}}'),
	('5U5TUV6U', 4, 3836857425244994945, 1798283010948, '{"format":1,"at":1297125000,"by":0,"command":{"do":"add_bot","level":"easy","name":"Colette"}}'),
	('5U5TUV6U', 5, 3836857425244994946, 1798283010957, '{"format":1,"at":1297125000,"by":0,"command":{"do":"start_from","first_seat":0,"seed":"00000000000000000000000000000242","whim":"6c8b1e01c4e58815beff2a1922d34b96","solo":true,"moves":[]}}'),
	('5U5TUV6U', 6, 3836857425244994947, 1798283010957, '{"format":1,"at":1297125000,"by":0,"command":{"do":"follow_guide"}}'),
	('5U5TUV6U', 7, 3836857425244994948, 1798283010964, '{"format":1,"at":1297125000,"by":0,"command":{"do":"set_house","rules":{"hints":true,"learning":true}}}'),
	('5U5TUV6U', 8, 3836857425244994949, 1798283011189, '{"format":1,"at":1297125000,"by":0,"command":{"do":"read_on","place":0}}'),
	('5U5TUV6U', 9, 3836857425244994950, 1798283011261, '{"format":1,"at":1297125000,"by":0,"command":{"do":"play","step":2,"actions":[{"type":"order"}]},"id":"32bc2225ffd647f7b671bc7d6f10da5a","digest":"4c1af46dc2fd3adf"}'),
	('5U5TUV6U', 10, 3836857425244994951, 1798283011318, '{"format":1,"at":1297125000,"by":0,"command":{"do":"read_on","place":2}}'),
	('5U5TUV6U', 11, 3836857425244994952, 1798283011336, '{"format":1,"at":1297126000,"by":-1,"command":{"do":"skip_timer","step":3}}'),
	('5U5TUV6U', 12, 3836857425244994953, 1798283011372, '{"format":1,"at":1297127000,"by":-1,"command":{"do":"bot_play","step":4,"seat":1,"played":0,"actions":[{"type":"order"}],"overdue":null}}'),
	('5U5TUV6U', 13, 3836857425244994954, 1798283011464, '{"format":1,"at":1297128000,"by":0,"command":{"do":"read_on","place":5}}'),
	('5U5TUV6U', 14, 3836857425244994955, 1798283011481, '{"format":1,"at":1297129000,"by":-1,"command":{"do":"skip_timer","step":5}}'),
	('5U5TUV6U', 15, 3836857425244994956, 1798283011511, '{"format":1,"at":1297129000,"by":0,"command":{"do":"leave_guide"}}'),
	('5U5TUV6U', 16, 3836857425244994957, 1798283011532, '{"format":1,"at":1297134000,"by":-1,"command":{"do":"bot_play","step":6,"seat":2,"played":0,"actions":[{"type":"order"}],"overdue":null}}'),
	('5U5TUV6U', 17, 3836857425244994958, 1798283011549, '{"format":1,"at":1297139000,"by":-1,"command":{"do":"time_up","step":7,"deadline":1297136000}}'),
	('5U5TUV6U', 18, 3836857425244994959, 1798283011596, '{"format":1,"at":1297139000,"by":0,"command":{"do":"play","step":8,"actions":[{"type":"order"}]},"id":"18831c60ef284908af3da0f3c82a9ac7","digest":"54cc4c26945be4db"}'),
	('5U5TUV6U', 19, 3836857425244994960, 1798283011619, '{"format":1,"at":1297144000,"by":-1,"command":{"do":"time_up","step":9,"deadline":1297141000}}'),
	('5U5TUV6U', 20, 3836857425244994961, 1798283011658, '{"format":1,"at":1297149000,"by":-1,"command":{"do":"bot_play","step":10,"seat":1,"played":1,"actions":[{"type":"order"}],"overdue":null}}'),
	('5U5TUV6U', 21, 3836857425244994962, 1798283011664, '{"format":1,"at":1297154000,"by":-1,"command":{"do":"time_up","step":11,"deadline":1297151000}}'),
	('5U5TUV6U', 22, 3836857425244994963, 1798283011677, '{"format":1,"at":1297159000,"by":-1,"command":{"do":"bot_play","step":12,"seat":2,"played":1,"actions":[{"type":"challenge"}],"overdue":null}}'),
	('5U5TUV6U', 23, 3836857425244994964, 1798283011700, '{"format":1,"at":1297159000,"by":0,"command":{"do":"play","step":13,"actions":[{"type":"pick","item":"lemonade"}]},"id":"839cd3b624b5420090cf9fc71a293901","digest":"b637461db2bd2a49"}'),
	('5U5TUV6U', 24, 3836857425244994965, 1798283011753, '{"format":1,"at":1297159000,"by":0,"command":{"do":"play","step":13,"actions":[{"type":"pick","item":"hot-dog"}]},"id":"8848dee2f2044669a619518d4f4ca6d8","digest":"a0c8b9c40e862e10"}'),
	('5U5TUV6U', 25, 3836857425244994966, 1798283011789, '{"format":1,"at":1297159000,"by":0,"command":{"do":"play","step":13,"actions":[{"type":"pick","item":"orange"}]},"id":"2874aba2c8e74d599b78b49c5084ee3b","digest":"f7ecf8eb977fedc4"}'),
	('5U5TUV6U', 26, 3836857425244994967, 1798283011826, '{"format":1,"at":1297159000,"by":0,"command":{"do":"play","step":13,"actions":[{"type":"pick","item":"doughnut"}]},"id":"e862299b12bf4e229cd4ab84dd4e53bb","digest":"556a648e0e416f87"}'),
	('5U5TUV6U', 27, 3836857425244994968, 1798283011873, '{"format":1,"at":1297159000,"by":0,"command":{"do":"play","step":13,"actions":[{"type":"pick","item":"sandwich"}]},"id":"1a94c8996fe0457098a8a0c7db274880","digest":"471dbd34c6e9d7d6"}'),
	('5U5TUV6U', 28, 3836857425244994969, 1798283011928, '{"format":1,"at":1297169000,"by":-1,"command":{"do":"bot_play","step":13,"seat":1,"played":2,"actions":[{"type":"say","items":["salad"]}],"overdue":null}}'),
	('5U5TUV6U', 29, 3836857425244994970, 1798283011961, '{"format":1,"at":1297174000,"by":-1,"command":{"do":"bot_play","step":13,"seat":1,"played":3,"actions":[{"type":"say","items":["soup"]}],"overdue":null}}'),
	('5U5TUV6U', 30, 3836857425244994971, 1798283011988, '{"format":1,"at":1297179000,"by":-1,"command":{"do":"bot_play","step":13,"seat":1,"played":4,"actions":[{"type":"say","items":["tea"]}],"overdue":null}}'),
	('5U5TUV6U', 31, 3836857425244994972, 1798283012027, '{"format":1,"at":1297184000,"by":-1,"command":{"do":"bot_play","step":13,"seat":1,"played":5,"actions":[{"type":"give_up"}],"overdue":null}}'),
	('5U5TUV6U', 32, 3836857425244994973, 1798283012045, '{"format":1,"at":1297189000,"by":-1,"command":{"do":"bot_play","step":14,"seat":2,"played":2,"actions":[{"type":"deal","item":"chicken"}],"overdue":null}}'),
	('5U5TUV6U', 33, 3836857425244994974, 1798283012068, '{"format":1,"at":1297194000,"by":-1,"command":{"do":"time_up","step":15,"deadline":1297193000}}'),
	('5U5TUV6U', 34, 3836857425244994975, 1798283012099, '{"format":1,"at":1297199000,"by":-1,"command":{"do":"bot_play","step":16,"seat":1,"played":6,"actions":[{"type":"order"}],"overdue":null}}'),
	('5U5TUV6U', 35, 3836857425244994976, 1798283012112, '{"format":1,"at":1297204000,"by":-1,"command":{"do":"time_up","step":17,"deadline":1297201000}}'),
	('5U5TUV6U', 36, 3836857425244994977, 1798283012149, '{"format":1,"at":1297209000,"by":-1,"command":{"do":"bot_play","step":18,"seat":2,"played":3,"actions":[{"type":"order"}],"overdue":null}}'),
	('5U5TUV6U', 37, 3836857425244994978, 1798283012173, '{"format":1,"at":1297214000,"by":-1,"command":{"do":"time_up","step":19,"deadline":1297211000}}'),
	('5U5TUV6U', 38, 3836857425244994979, 1798283012229, '{"format":1,"at":1297219000,"by":0,"command":{"do":"play","step":20,"actions":[{"type":"order"}]},"id":"2b862162103e4e2cad83c75f22dc7171","digest":"396510219580d727"}'),
	('5U5TUV6U', 39, 3836857425244994980, 1798283012277, '{"format":1,"at":1297224000,"by":-1,"command":{"do":"time_up","step":21,"deadline":1297221000}}'),
	('5U5TUV6U', 40, 3836857425244994981, 1798283012300, '{"format":1,"at":1297229000,"by":-1,"command":{"do":"bot_play","step":22,"seat":1,"played":7,"actions":[{"type":"order"}],"overdue":null}}'),
	('5U5TUV6U', 41, 3836857425244994982, 1798283012325, '{"format":1,"at":1297234000,"by":-1,"command":{"do":"bot_play","step":23,"seat":1,"played":8,"actions":[{"type":"say","items":["sushi"]}],"overdue":null}}'),
	('5U5TUV6U', 42, 3836857425244994983, 1798283012350, '{"format":1,"at":1297239000,"by":-1,"command":{"do":"bot_play","step":23,"seat":1,"played":9,"actions":[{"type":"say","items":["fries"]}],"overdue":null}}'),
	('5U5TUV6U', 43, 3836857425244994984, 1798283012377, '{"format":1,"at":1297244000,"by":-1,"command":{"do":"bot_play","step":23,"seat":1,"played":10,"actions":[{"type":"say","items":["pretzel"]}],"overdue":null}}'),
	('5U5TUV6U', 44, 3836857425244994985, 1798283012399, '{"format":1,"at":1297249000,"by":-1,"command":{"do":"bot_play","step":24,"seat":1,"played":11,"actions":[{"type":"gift","item":"sushi","seat":2}],"overdue":null}}'),
	('5U5TUV6U', 45, 3836857425244994986, 1798283012444, '{"format":1,"at":1297254000,"by":-1,"command":{"do":"bot_play","step":25,"seat":1,"played":12,"actions":[{"type":"gift","item":"fries","seat":0}],"overdue":null}}'),
	('5U5TUV6U', 46, 3836857425244994987, 1798283012496, '{"format":1,"at":1297259000,"by":-1,"command":{"do":"bot_play","step":26,"seat":1,"played":13,"actions":[{"type":"gift","item":"pretzel","seat":2}],"overdue":null}}'),
	('5U5TUV6U', 47, 3836857425244994988, 1798283012531, '{"format":1,"at":1297259000,"by":0,"command":{"do":"full_game","first_seat":null,"seed":"66cf61fa8fea893a60ea256a47d6f1a4","whim":"c46737a3303a001bba061d117deb6b08","solo":true,"options":{"naming":"typed","hourglass_seconds":40,"reading_seconds":2}}}'),
	('KKC6BDXN', 1, 3836857425244994989, 1798283012550, '{"format":1,"at":1297259000,"by":-1,"command":{"do":"open","watch":"GMA7HH4YFC54","game":"millesime","rules":1,"options":{"rounds":2},"name":"Zo\u00eb","key":"ecd635d5038fdaa3b773dba7b1fcff6b","settings":{"bot_pace":"instant"}}}'),
	('KKC6BDXN', 2, 3836857425244994990, 1798283012604, '{"format":1,"at":1297259000,"by":0,"command":{"do":"add_bot","level":"easy","name":"Basile"}}'),
	('KKC6BDXN', 3, 3836857425244994991, 1798283012612, '{"format":1,"at":1297259000,"by":0,"command":{"do":"start","first_seat":null,"seed":"b552fafb0adf17767e9a1e49b8091deb","whim":"a8ddf2e43baac33a98c19bed6315082b","solo":true}}'),
	('KKC6BDXN', 4, 3836857425244994992, 1798283012628, '{"format":1,"at":1297259000,"by":-1,"command":{"do":"bot_play","step":1,"seat":1,"played":0,"actions":[{"type":"bid","tiles":["sancerre","sauternes"],"jokers":5}],"overdue":null}}'),
	('KKC6BDXN', 5, 3836857425244994993, 1798283012685, '{"format":1,"at":1297259000,"by":0,"command":{"do":"play","step":1,"actions":[{"type":"bid","tiles":["beaujolais","beaujolais"],"jokers":-7}]},"id":"e30995a948d443acad690eec9431ede1","digest":"3b34cac533b33a30"}'),
	('KKC6BDXN', 6, 3836857425244994994, 1798283012693, '{"format":1,"at":1297259000,"by":-1,"command":{"do":"bot_play","step":2,"seat":1,"played":1,"actions":[{"type":"take","tiles":["sancerre","sauternes"]}],"overdue":null}}'),
	('KKC6BDXN', 7, 3836857425244994995, 1798283012704, '{"format":1,"at":1297259000,"by":-1,"command":{"do":"bot_play","step":3,"seat":1,"played":2,"actions":[{"type":"done"}],"overdue":null}}'),
	('KKC6BDXN', 8, 3836857425244994996, 1798283012712, '{"format":1,"at":1297259000,"by":0,"command":{"do":"take_move_back"}}'),
	('KKC6BDXN', 9, 3836857425244994997, 1798283012773, '{"format":1,"at":1297259000,"by":0,"command":{"do":"play","step":5,"actions":[{"type":"bid","tiles":["chablis","saumur"],"jokers":0}]},"id":"dd14179c5e9c4a758986c9d7f2a80903","digest":"b6b33c8955b40117"}'),
	('KKC6BDXN', 10, 3836857425244994998, 1798283012780, '{"format":1,"at":1297259000,"by":-1,"command":{"do":"bot_play","step":6,"seat":1,"played":3,"actions":[{"type":"take","tiles":["sancerre","saumur"]}],"overdue":null}}'),
	('KKC6BDXN', 11, 3836857425244994999, 1798283012804, '{"format":1,"at":1297259000,"by":-1,"command":{"do":"bot_play","step":7,"seat":1,"played":4,"actions":[{"type":"transfer","owner":1,"source":"saumur","target":"sauternes"}],"overdue":null}}'),
	('KKC6BDXN', 12, 3836857425244995000, 1798283012806, '{"format":1,"at":1297259000,"by":-1,"command":{"do":"bot_play","step":8,"seat":1,"played":5,"actions":[{"type":"done"}],"overdue":null}}'),
	('KKC6BDXN', 13, 3836857425244995001, 1798283012845, '{"format":1,"at":1297264000,"by":0,"command":{"do":"play","step":9,"actions":[{"type":"cognac","column":5,"row":2}]},"id":"cc33f92de1e4459290c8d929771aac35","digest":"1b056b2a67c3f686"}'),
	('KKC6BDXN', 14, 3836857425244995002, 1798283012910, '{"format":1,"at":1297264000,"by":0,"command":{"do":"play","step":10,"actions":[{"type":"transfer","owner":1,"source":"sancerre","target":"chablis"}]},"id":"f349909374a04d729a20d133c6eb41ff","digest":"bb5f43bc08fea4d6"}'),
	('KKC6BDXN', 15, 3836857425244995003, 1798283012965, '{"format":1,"at":1297264000,"by":0,"command":{"do":"play","step":11,"actions":[{"type":"transfer","owner":1,"source":"sauternes","target":"saumur"}]},"id":"8a74c1fb42cb43e6be5229418e0264c4","digest":"4189b7a77a3ed646"}'),
	('KKC6BDXN', 16, 3836857425244995004, 1798283013010, '{"format":1,"at":1297264000,"by":0,"command":{"do":"play","step":12,"actions":[{"type":"transfer","owner":0,"source":"sauternes","target":"medoc"}]},"id":"e68ddd0362a147b6a9150cf723303bd6","digest":"3b970f3f57a1013a"}'),
	('KKC6BDXN', 17, 3836857425244995005, 1798283013061, '{"format":1,"at":1297264000,"by":0,"command":{"do":"play","step":13,"actions":[{"type":"transfer","owner":0,"source":"chablis","target":"champagne"}]},"id":"8789d4ade8d6466a877ab19ea8c5f724","digest":"efc4b48c76210dac"}'),
	('KKC6BDXN', 18, 3836857425244995006, 1798283013097, '{"format":1,"at":1297264000,"by":0,"command":{"do":"play","step":14,"actions":[{"type":"transfer","owner":0,"source":"medoc","target":"sancerre"}]},"id":"7d0c6ea39e5d4c1fa25a41ae0810a4bd","digest":"34ef0a061e747cf9"}'),
	('KKC6BDXN', 19, 3836857425244995007, 1798283013109, '{"format":1,"at":1297264000,"by":-1,"command":{"do":"bot_play","step":15,"seat":1,"played":6,"actions":[{"type":"bid","tiles":["beaujolais","medoc"],"jokers":1}],"overdue":null}}'),
	('KKC6BDXN', 20, 3836857425244995008, 1798283013143, '{"format":1,"at":1297264000,"by":0,"command":{"do":"play","step":15,"actions":[{"type":"bid","tiles":["beaujolais","saumur"],"jokers":5}]},"id":"9df54082e6eb49eea9d08ffa6460551f","digest":"fed4966e58798694"}'),
	('KKC6BDXN', 21, 3836857425244995009, 1798283013185, '{"format":1,"at":1297264000,"by":0,"command":{"do":"play","step":16,"actions":[{"type":"take","tiles":["beaujolais","saumur"]}]},"id":"4868304b16c34057967353ccbadaeffb","digest":"6c19f41b55d18ff5"}'),
	('KKC6BDXN', 22, 3836857425244995010, 1798283013200, '{"format":1,"at":1297264000,"by":-1,"command":{"do":"bot_play","step":17,"seat":1,"played":7,"actions":[{"type":"transfer","owner":1,"source":"medoc","target":"muscadet"}],"overdue":null}}'),
	('KKC6BDXN', 23, 3836857425244995011, 1798283013220, '{"format":1,"at":1297264000,"by":-1,"command":{"do":"bot_play","step":18,"seat":1,"played":8,"actions":[{"type":"done"}],"overdue":null}}'),
	('KKC6BDXN', 24, 3836857425244995012, 1798283013232, '{"format":1,"at":1297269000,"by":-1,"command":{"do":"bot_play","step":19,"seat":1,"played":9,"actions":[{"type":"serve","column":2,"rows":[1,3]}],"overdue":null}}'),
	('KKC6BDXN', 25, 3836857425244995013, 1798283013244, '{"format":1,"at":1297269000,"by":-1,"command":{"do":"bot_play","step":20,"seat":1,"played":10,"actions":[{"type":"chef","row":1}],"overdue":null}}'),
	('KKC6BDXN', 26, 3836857425244995014, 1798283013246, '{"format":1,"at":1297269000,"by":-1,"command":{"do":"bot_play","step":21,"seat":1,"played":11,"actions":[{"type":"serve","column":4,"rows":[1,3]}],"overdue":null}}'),
	('KKC6BDXN', 27, 3836857425244995015, 1798283013252, '{"format":1,"at":1297274000,"by":-1,"command":{"do":"bot_play","step":22,"seat":1,"played":12,"actions":[{"type":"chef","row":1}],"overdue":null}}'),
	('KKC6BDXN', 28, 3836857425244995016, 1798283013303, '{"format":1,"at":1297274000,"by":0,"command":{"do":"same_deal","first_seat":null,"seed":"b552fafb0adf17767e9a1e49b8091deb","whim":"a8ddf2e43baac33a98c19bed6315082b","solo":true}}'),
	('KKC6BDXN', 29, 3836857425244995017, 1798283013314, '{"format":1,"at":1297274000,"by":-1,"command":{"do":"bot_play","step":25,"seat":1,"played":0,"actions":[{"type":"bid","tiles":["sancerre","sauternes"],"jokers":5}],"overdue":null}}'),
	('KKC6BDXN', 30, 3836857425244995018, 1798283013380, '{"format":1,"at":1297274000,"by":0,"command":{"do":"play","step":25,"actions":[{"type":"bid","tiles":["chablis","saumur"],"jokers":0}]},"id":"a1348f5e26084be3b4cf4058a9800e04","digest":"75a7ca51b1ac389e"}'),
	('KKC6BDXN', 31, 3836857425244995019, 1798283013398, '{"format":1,"at":1297274000,"by":-1,"command":{"do":"bot_play","step":26,"seat":1,"played":1,"actions":[{"type":"take","tiles":["sancerre","saumur"]}],"overdue":null}}'),
	('KKC6BDXN', 32, 3836857425244995020, 1798283013408, '{"format":1,"at":1297274000,"by":-1,"command":{"do":"bot_play","step":27,"seat":1,"played":2,"actions":[{"type":"transfer","owner":1,"source":"saumur","target":"sauternes"}],"overdue":null}}'),
	('KKC6BDXN', 33, 3836857425244995021, 1798283013420, '{"format":1,"at":1297279000,"by":-1,"command":{"do":"bot_play","step":28,"seat":1,"played":3,"actions":[{"type":"done"}],"overdue":null}}'),
	('KKC6BDXN', 34, 3836857425244995022, 1798283013460, '{"format":1,"at":1297284000,"by":0,"command":{"do":"play","step":29,"actions":[{"type":"cognac","column":5,"row":2}]},"id":"16506be8622246318dd501d75a90157f","digest":"17f16f8f65c07678"}'),
	('KKC6BDXN', 35, 3836857425244995023, 1798283013488, '{"format":1,"at":1297284000,"by":0,"command":{"do":"play","step":30,"actions":[{"type":"transfer","owner":1,"source":"sancerre","target":"chablis"}]},"id":"6d175dd473ba438cab3396a6142673d4","digest":"ca9f0b78115d7d69"}'),
	('KKC6BDXN', 36, 3836857425244995024, 1798283013550, '{"format":1,"at":1297284000,"by":0,"command":{"do":"play","step":31,"actions":[{"type":"transfer","owner":1,"source":"sauternes","target":"saumur"}]},"id":"d912746e639e4d4c9468895ff4d50391","digest":"ed98c327531e7fc7"}'),
	('KKC6BDXN', 37, 3836857425244995025, 1798283013592, '{"format":1,"at":1297284000,"by":0,"command":{"do":"play","step":32,"actions":[{"type":"transfer","owner":0,"source":"sauternes","target":"medoc"}]},"id":"2c515a1df7f34c1ba9c139581ee1adde","digest":"b1772400fc77659a"}'),
	('KKC6BDXN', 38, 3836857425244995026, 1798283013632, '{"format":1,"at":1297284000,"by":0,"command":{"do":"play","step":33,"actions":[{"type":"transfer","owner":0,"source":"chablis","target":"champagne"}]},"id":"e28254a8c8fe41a289c27bca2039c40e","digest":"8d7b68ea0d202c1c"}'),
	('KKC6BDXN', 39, 3836857425244995027, 1798283013669, '{"format":1,"at":1297284000,"by":0,"command":{"do":"play","step":34,"actions":[{"type":"transfer","owner":0,"source":"medoc","target":"sancerre"}]},"id":"a01dd145baca474d859e2fbe62430a32","digest":"7f32a79974d3b72a"}'),
	('KKC6BDXN', 40, 3836857425244995028, 1798283013681, '{"format":1,"at":1297284000,"by":-1,"command":{"do":"bot_play","step":35,"seat":1,"played":4,"actions":[{"type":"bid","tiles":["beaujolais","medoc"],"jokers":1}],"overdue":null}}'),
	('KKC6BDXN', 41, 3836857425244995029, 1798283013721, '{"format":1,"at":1297284000,"by":0,"command":{"do":"play","step":35,"actions":[{"type":"bid","tiles":["beaujolais","saumur"],"jokers":5}]},"id":"bec135976bf0455681704b4e43bba6b9","digest":"954bf72b206be8ae"}'),
	('KKC6BDXN', 42, 3836857425244995030, 1798283013756, '{"format":1,"at":1297284000,"by":0,"command":{"do":"play","step":36,"actions":[{"type":"take","tiles":["beaujolais","saumur"]}]},"id":"8c2a3c6ac6704801b2efe563f7a9cf33","digest":"1d448edb2dafba56"}'),
	('KKC6BDXN', 43, 3836857425244995031, 1798283013764, '{"format":1,"at":1297284000,"by":-1,"command":{"do":"bot_play","step":37,"seat":1,"played":5,"actions":[{"type":"transfer","owner":1,"source":"medoc","target":"muscadet"}],"overdue":null}}'),
	('KKC6BDXN', 44, 3836857425244995032, 1798283013776, '{"format":1,"at":1297284000,"by":-1,"command":{"do":"bot_play","step":38,"seat":1,"played":6,"actions":[{"type":"done"}],"overdue":null}}'),
	('KKC6BDXN', 45, 3836857425244995033, 1798283013778, '{"format":1,"at":1297289000,"by":-1,"command":{"do":"bot_play","step":39,"seat":1,"played":7,"actions":[{"type":"serve","column":2,"rows":[1,3]}],"overdue":null}}'),
	('KKC6BDXN', 46, 3836857425244995034, 1798283013815, '{"format":1,"at":1297289000,"by":-1,"command":{"do":"bot_play","step":40,"seat":1,"played":8,"actions":[{"type":"chef","row":1}],"overdue":null}}'),
	('KKC6BDXN', 47, 3836857425244995035, 1798283013833, '{"format":1,"at":1297294000,"by":-1,"command":{"do":"bot_play","step":41,"seat":1,"played":9,"actions":[{"type":"serve","column":4,"rows":[1,3]}],"overdue":null}}'),
	('KKC6BDXN', 48, 3836857425244995036, 1798283013835, '{"format":1,"at":1297294000,"by":-1,"command":{"do":"bot_play","step":42,"seat":1,"played":10,"actions":[{"type":"chef","row":1}],"overdue":null}}'),
	('KKC6BDXN', 49, 3836857425244995037, 1798283013854, '{"format":1,"at":1297299000,"by":0,"command":{"do":"next_level","first_seat":null,"seed":"ffcc2b1e34947a36dcbc90803707ff70","whim":"9ef5ff0ea15e12d7773274ebb9e35c8f","solo":true,"level":"normal"}}'),
	('KKC6BDXN', 50, 3836857425244995038, 1798283013862, '{"format":1,"at":1297299000,"by":-1,"command":{"do":"bot_play","step":45,"seat":1,"played":0,"actions":[{"type":"bid","tiles":["champagne","pomerol"],"jokers":5}],"overdue":null}}'),
	('KKC6BDXN', 51, 3836857425244995039, 1798283013874, '{"format":1,"at":1297299000,"by":0,"command":{"do":"pause"}}'),
	('FATXYSGZ', 1, 3836857425244995040, 1798283013884, '{"format":1,"at":1297299000,"by":-1,"command":{"do":"open","watch":"TQFTU26BXWBK","game":"da-luigi","rules":1,"options":{"edition":"basic"},"name":"Zo\u00eb","key":"0fffd613312fcb712ee791c73262305e"}}'),
	('FATXYSGZ', 2, 3836857425244995041, 1798283013920, '{"format":1,"at":1297299000,"by":-1,"command":{"do":"join","name":"Micha\u0142","sit":true,"key":"3c6dcf10827233d4dc4656d1bbc3cc8e","keep_result":false}}'),
	('FATXYSGZ', 3, 3836857425244995042, 1798283013938, '{"format":1,"at":1297299000,"by":0,"command":{"do":"start","first_seat":0,"seed":"980832a13a32fc4422545ce0a864acdd","whim":"fb08d6e0ddc1560e6ce2d82fecd3abbc","solo":false}}'),
	('SDSDN3BZ', 1, 3836857425244995043, 1798283013957, '{"format":1,"at":1297299000,"by":-1,"command":{"do":"open","watch":"MF3N2MNTS8BW","game":"da-luigi","rules":1,"options":{"edition":"basic"},"name":"Zo\u00eb","key":"961ca634226a67253c05d32f9f9dd628"}}'),
	('SDSDN3BZ', 2, 3836857425244995044, 1798283014059, '{"format":1,"at":1297299000,"by":0,"command":{"do":"add_to_device","name":"Micha\u0142","key":"961ca634226a67253c05d32f9f9dd628.1","options":{"edition":"basic"}},"id":"f62a91dd9258420b80974d7d185ba3da","digest":"f84182e2823faf17"}'),
	('FATXYSGZ', 4, 3836857425244995045, 1798283014153, '{"format":1,"at":1297299000,"by":-1,"command":{"do":"replace_key","old":"0fffd613312fcb712ee791c73262305e","new":"9e0e9ae56d4ca76e275d1d0751a04131"}}'),
	('SDSDN3BZ', 3, 3836857425244995046, 1798283014724, '{"format":1,"at":1297299000,"by":-1,"command":{"do":"add_key","key":"961ca634226a67253c05d32f9f9dd628","new":"5a8a1bd539e51cea1c58786f64c737a7"}}'),
	('SDSDN3BZ', 4, 3836857425244995047, 1798283015168, '{"format":1,"at":1297299000,"by":-1,"command":{"do":"drop_key","key":"961ca634226a67253c05d32f9f9dd628"}}'),
	('S2747AZ8', 1, 3836857425244995048, 1798283015274, '{"format":1,"at":1297299000,"by":-1,"command":{"do":"open","watch":"MSQA5ZY99AHP","game":"garcon","rules":1,"options":{"naming":"typed","hourglass_seconds":40,"reading_seconds":0},"name":"Zo\u00eb","key":"4d8c126f523c6eb706ce90b12bde189f"}}'),
	('S2747AZ8', 2, 3836857425244995049, 1798283015423, '{"format":1,"at":1297299000,"by":0,"command":{"do":"add_to_device","name":"Micha\u0142","key":"4d8c126f523c6eb706ce90b12bde189f.1","options":{"naming":"spoken","hourglass_seconds":40,"reading_seconds":0}},"id":"332c43d5331f452f8208143abf283cd5","digest":"f84182e2823faf17"}'),
	('S2747AZ8', 3, 3836857425244995050, 1798283015501, '{"format":1,"at":1297299000,"by":0,"command":{"do":"start","first_seat":0,"seed":"13d9813cd7665d3dc9ee1afb2f9ec7c8","whim":"483fc0665172573d00fef8023f45e428","solo":false}}'),
	('S2747AZ8', 4, 3836857425244995051, 1798283015580, '{"format":1,"at":1297299000,"by":0,"command":{"do":"play","step":1,"actions":[{"type":"order"}]},"id":"0f0c22a594774cd38a09e36f00c6b9bd","digest":"d031b9bfa6d19e81"}'),
	('S2747AZ8', 5, 3836857425244995052, 1798283015601, '{"format":1,"at":1297299000,"by":1,"command":{"do":"play","step":2,"actions":[{"type":"challenge"}]},"id":"6be0128337924dba8d4986ec61483913","digest":"c1d1426e3937b683"}'),
	('S2747AZ8', 6, 3836857425244995053, 1798283015677, '{"format":1,"at":1297299000,"by":1,"command":{"do":"start_hourglass","step":3}}'),
	('SMWKYBYK', 1, 3836857425244995054, 1798283016240, '{"format":1,"at":1297299000,"by":-1,"command":{"do":"exhibit","watch":"6H6NHTT2BPMD","file":{"format":1,"game":"da-luigi","rules":1,"options":{"edition":"basic","guests":5,"scores":"open"},"seats":[{"name":"Zo\u00eb","bot":false},{"name":"Micha\u0142","bot":false},{"name":"L\u00e9a","bot":false}],"first_seat":0,"seed":"758fa6aac5c32d6e96d9dc4d70ee384c","moves":[{"seat":0,"action":{"type":"buy","row":1,"stall":2}},{"seat":1,"action":{"type":"welcome"}},{"seat":1,"action":{"type":"seat","seat":2}},{"seat":1,"action":{"type":"seat","seat":1}},{"seat":1,"action":{"type":"seat","seat":0}},{"seat":2,"action":{"type":"buy","row":4,"stall":3}},{"seat":2,"action":{"type":"push","minutes":60}},{"seat":2,"action":{"type":"push","minutes":40}},{"seat":2,"action":{"type":"push","minutes":20}},{"seat":0,"action":{"type":"buy","row":1,"stall":1}},{"seat":1,"action":{"type":"buy","row":3,"stall":1}},{"seat":1,"action":{"type":"push","minutes":40}},{"seat":1,"action":{"type":"push","minutes":60}},{"seat":1,"action":{"type":"serve","good":"pizza","minutes":30}},{"seat":2,"action":{"type":"buy","row":4,"stall":1}},{"seat":2,"action":{"type":"push","minutes":50}},{"seat":2,"action":{"type":"push","minutes":30}},{"seat":2,"action":{"type":"push","minutes":40}},{"seat":0,"action":{"type":"buy","row":3,"stall":3}},{"seat":0,"action":{"type":"push","minutes":30}},{"seat":0,"action":{"type":"push","minutes":20}},{"seat":1,"action":{"type":"welcome"}},{"seat":1,"action":{"type":"seat","seat":0}},{"seat":1,"action":{"type":"seat","seat":1}},{"seat":1,"action":{"type":"seat","seat":1}},{"seat":2,"action":{"type":"buy","row":4,"stall":2}},{"seat":2,"action":{"type":"push","minutes":30}},{"seat":2,"action":{"type":"push","minutes":50}},{"seat":2,"action":{"type":"push","minutes":40}},{"seat":2,"action":{"type":"serve","good":"pizza","minutes":30}},{"seat":0,"action":{"type":"buy","row":4,"stall":3}},{"seat":0,"action":{"type":"push","minutes":60}},{"seat":0,"action":{"type":"push","minutes":50}},{"seat":0,"action":{"type":"push","minutes":30}},{"seat":1,"action":{"type":"buy","row":3,"stall":2}},{"seat":1,"action":{"type":"push","minutes":30}},{"seat":1,"action":{"type":"push","minutes":10}},{"seat":2,"action":{"type":"buy","row":2,"stall":2}},{"seat":2,"action":{"type":"push","minutes":10}},{"seat":0,"action":{"type":"buy","row":2,"stall":3}},{"seat":0,"action":{"type":"push","minutes":20}},{"seat":1,"action":{"type":"buy","row":2,"stall":1}},{"seat":1,"action":{"type":"push","minutes":40}},{"seat":2,"action":{"type":"welcome"}},{"seat":2,"action":{"type":"seat","seat":0}},{"seat":2,"action":{"type":"seat","seat":1}},{"seat":0,"action":{"type":"buy","row":4,"stall":2}},{"seat":0,"action":{"type":"push","minutes":60}},{"seat":0,"action":{"type":"push","minutes":50}},{"seat":0,"action":{"type":"push","minutes":40}},{"seat":1,"action":{"type":"buy","row":2,"stall":2}},{"seat":1,"action":{"type":"push","minutes":30}},{"seat":2,"action":{"type":"buy","row":1,"stall":3}},{"seat":0,"action":{"type":"welcome"}},{"seat":0,"action":{"type":"seat","seat":1}},{"seat":0,"action":{"type":"seat","seat":2}},{"seat":1,"action":{"type":"buy","row":2,"stall":1}},{"seat":1,"action":{"type":"push","minutes":50}},{"seat":2,"action":{"type":"buy","row":1,"stall":2}}],"result":{"scores":[26,4,5],"winners":[0],"places":[1,3,2]},"set":{"game":"da-luigi","name":"Chez nous","language":"es","cards":[["10","pizza","0",""],["20","pizza","1",""],["30","pizza","2",""],["40","pizza","3",""],["50","pizza","4",""],["60","pizza","5",""],["10","pizza","6",""],["20","pizza","7",""],["30","pizza","8",""],["40","pizza","0",""],["50","pizza","1",""],["60","pizza","2",""],["10","pizza","3",""],["20","pizza","4",""],["30","pizza","5",""],["40","pizza","6",""],["50","pizza","7",""],["60","pizza","8",""],["10","pizza","0",""],["20","pizza","1",""],["30","pizza","2",""],["40","pizza","3",""],["50","pizza","4",""],["60","pizza","5",""],["10","pizza","6",""],["20","pizza","7",""],["30","pizza","8",""],["40","pizza","0",""],["50","pizza","1",""],["60","pizza","2",""],["10","pizza","3",""],["20","pizza","4",""],["30","pizza","5",""],["40","pizza","6",""],["50","pizza","7",""],["60","pizza","8",""],["10","pizza","0",""],["20","pizza","1",""],["30","pizza","2",""],["40","pizza","3",""],["50","pizza","4",""],["60","pizza","5",""],["10","pizza","6",""],["20","pizza","7",""],["30","pizza","8",""],["40","pizza","0",""],["50","pizza","1",""],["60","pizza","2",""]]},"checksum":"b5b33f5903523a1656cc4d562800b1a90ec1c56bb2ea9b2daa6363e53a1ffc67"}}}'),
	('VWWA57HT', 1, 3836857425244995055, 1798283047657, '{"format":1,"at":1297299000,"by":-1,"command":{"do":"open","watch":"TRUAQ265674K","game":"da-luigi","rules":1,"options":{"edition":"basic"},"name":"In\u00e8s","key":"1df475d4d31a3e1bcb58a1e48cb5aac1"}}'),
	('VWWA57HT', 2, 3836857425244995056, 1798283047956, '{"format":1,"at":1297299000,"by":-1,"command":{"do":"replace_key","old":"1df475d4d31a3e1bcb58a1e48cb5aac1","new":"554b24b2cae2b6a7eb179eb1bda812c8"}}'),
	('5TESG2KT', 12, 3836857425244995057, 1798283048297, '{"format":1,"at":1297299000,"by":-1,"command":{"do":"note_visit","member":0}}'),
	('5TESG2KT', 13, 3836857425244995058, 1798283048334, '{"format":1,"at":1297299000,"by":-1,"command":{"do":"note_visit","member":1}}'),
	('QFYYV97F', 10, 3836857425244995059, 1798283048373, '{"format":1,"at":1297299000,"by":-1,"command":{"do":"note_visit","member":0}}'),
	('QFYYV97F', 11, 3836857425244995060, 1798283048401, '{"format":1,"at":1297299000,"by":-1,"command":{"do":"note_visit","member":1}}'),
	('WM39GWJD', 28, 3836857425244995061, 1798283048563, '{"format":1,"at":1297299000,"by":-1,"command":{"do":"return_hosting","member":1}}');
INSERT INTO public.finished_games VALUES
	('U2445EEC', 1, 119, '{"number":1,"seq":119,"game":"garcon","seats":[{"name":"Zoë","bot":false},{"name":"Michał","bot":false},{"name":"Léa","bot":false}],"result":{"scores":[1100,1000,2200],"winners":[1],"places":[2,1,3]},"practice":false}'),
	('ZNP3Q9QR', 1, 64, '{"number":1,"seq":64,"game":"da-luigi","seats":[{"name":"Zoë","bot":false},{"name":"Michał","bot":false},{"name":"Léa","bot":false}],"result":{"scores":[26,4,5],"winners":[0],"places":[1,3,2]},"practice":false}'),
	('RQFE3CYD', 1, 37, '{"number":1,"seq":37,"game":"millesime","seats":[{"name":"Zoë","bot":false},{"name":"Michał","bot":false},{"name":"Léa","bot":false}],"result":{"scores":[0,0,4],"winners":[2],"places":[2,2,1]},"practice":false}'),
	('5U5TUV6U', 1, 46, '{"number":1,"seq":46,"game":"garcon","seats":[{"name":"Apprentice","bot":false},{"name":"Basile","bot":true},{"name":"Colette","bot":true}],"result":{"scores":[3850,2550,3700],"winners":[1],"places":[3,1,2]},"practice":true}'),
	('KKC6BDXN', 1, 27, '{"number":1,"seq":27,"game":"millesime","seats":[{"name":"Zoë","bot":false},{"name":"Basile","bot":true}],"result":{"scores":[0,6],"winners":[1],"places":[2,1]},"practice":true}'),
	('KKC6BDXN', 2, 48, '{"number":2,"seq":48,"game":"millesime","seats":[{"name":"Zoë","bot":false},{"name":"Basile","bot":true}],"result":{"scores":[0,6],"winners":[1],"places":[2,1]},"practice":true}');
INSERT INTO public.marks VALUES
	('5TESG2KT', 1798282992677),
	('QFYYV97F', 1798282994294),
	('WM39GWJD', 1798282994668),
	('U2445EEC', 1798282995258),
	('ZNP3Q9QR', 1798283001956),
	('RQFE3CYD', 1798283006281),
	('44QX7ZM7', 1798283009478),
	('KT38B6PU', 1798283009766),
	('CAP5KV4M', 1798283010832),
	('5U5TUV6U', 1798283010914),
	('KKC6BDXN', 1798283012552),
	('FATXYSGZ', 1798283013885),
	('SDSDN3BZ', 1798283013965),
	('S2747AZ8', 1798283015275),
	('SMWKYBYK', 1798283016242),
	('VWWA57HT', 1798283047659);
INSERT INTO public.memberships VALUES
	('ed868e802c1e2b4f929fd1b53d478bba', '5TESG2KT', '94c3dea0e6c18f7e8af6064a6e52c334', '48c1fdb2b1d5ad29949723b05f195961', 1000000, 0),
	('06324f6557a04ab51f490c60db8af15d', '5TESG2KT', 'a45a3e0f9a5b49190eb65a1a4ae966e5', '4d503065c6f00bc4e6053b82ff4777b8', 1000000, 0),
	('f29f83eee72ef565bcef848d7f5f6a09', 'QFYYV97F', 'beced1006833a16698611a8e08bbd99e', '71a6f5e6bacc52b4e996309b2ea49960', 1210600000, 0),
	('2815020825474efe700f109d1c42e153', 'QFYYV97F', 'dde46362d4f61d27682e719a6b023afd', '8623f6608e990482d38f85dd8854f5ae', 1210600000, 0),
	('fc54bbf63e114719dad35b3daf0e5f15', 'FATXYSGZ', '9e0e9ae56d4ca76e275d1d0751a04131', '9ed56402a6ac6e6aa521545caec53889', 1297299000, 0),
	('fc54bbf63e114719dad35b3daf0e5f15', 'SDSDN3BZ', '5a8a1bd539e51cea1c58786f64c737a7', 'a833aa4db86bea86030760c0307ec956', 1297299000, 0),
	('bd8762220210bf483c187c4f3f4a591e', 'VWWA57HT', '554b24b2cae2b6a7eb179eb1bda812c8', '1e34dec84ec4109043e9640aeee238ed', 1297299000, 0);
INSERT INTO public.people VALUES
	('ed868e802c1e2b4f929fd1b53d478bba', 1000000, 0, false),
	('06324f6557a04ab51f490c60db8af15d', 1000000, 0, false),
	('f29f83eee72ef565bcef848d7f5f6a09', 1210600000, 0, false),
	('2815020825474efe700f109d1c42e153', 1210600000, 0, false),
	('fc54bbf63e114719dad35b3daf0e5f15', 1297299000, 2, false),
	('bd8762220210bf483c187c4f3f4a591e', 1297299000, 0, false);
INSERT INTO public.push_keys VALUES
	(1, '-----BEGIN PRIVATE KEY-----
MIGHAgEAMBMGByqGSM49AgEGCCqGSM49AwEHBG0wawIBAQQgnHB1B8UPecojwCeI
kS4ZD4lRZ4COjMdoiS0SYY7h6J+hRANCAASygWmO3VSyWjTbTEjKp/3LC6C6YEjk
puETaybQc2LdUnGNRrKkPYIrylEUf0t+FranS0+ZBRr2Hb4ieTNmKa1x
-----END PRIVATE KEY-----
');
INSERT INTO public.push_outbox VALUES
	('c9fe25b483eaa443334046eefd85bcd9', '5TESG2KT', 'a45a3e0f9a5b49190eb65a1a4ae966e5', 11, 'start', 'playing 0', NULL, 0, 0),
	('2f0e15cb82264920dff1df795c63ed27', '5TESG2KT', '94c3dea0e6c18f7e8af6064a6e52c334', 11, 'first_turn', 'turn 1', NULL, 0, 0),
	('14019a6d563695d61452d289de55230b', 'QFYYV97F', 'dde46362d4f61d27682e719a6b023afd', 9, 'first_turn', 'turn 2', NULL, 0, 0),
	('7424bc40ecf39a1d7f119b8149e8932e', 'QFYYV97F', 'beced1006833a16698611a8e08bbd99e', 9, 'start', 'playing 0', NULL, 0, 0);
INSERT INTO public.push_subscriptions VALUES
	('2f0e15cb82264920dff1df795c63ed27', '48c1fdb2b1d5ad29949723b05f195961', 'http://127.0.0.1:41533/push/5597a4415cc14b559cb28b84e44c2464?token=a%2bb%2f', 'http://127.0.0.1:41533', 'BPKLdHkeLqnpzXSHxi6NIqvvGKv9CbvzeR4TFIMCShuTFrS7uYX6mBcW6jDoUrQjRCE5bVO2SX9WFQTSsaH99ac', 'WcvOjNCuM9qOd6TaT-VjPw', 'en', 'mailto:tablee@example.com', 1798282992573),
	('c9fe25b483eaa443334046eefd85bcd9', '4d503065c6f00bc4e6053b82ff4777b8', 'http://127.0.0.1:41533/push/15951a70c2bb49dbb47f1ca3d625c6c1?token=a%2bb%2f', 'http://127.0.0.1:41533', 'BGYLpkfefDNYM79-VokpElwiaWb9N67QGECeV_PE0aZ--_jTXkouGSU9I6MtRPwfhEH1ONFDFUvwx6rD02haeBE', 'oDBXwLflkZbrAxgdm7tW6g', 'en', 'mailto:tablee@example.com', 1798282992610),
	('7424bc40ecf39a1d7f119b8149e8932e', '71a6f5e6bacc52b4e996309b2ea49960', 'http://127.0.0.1:41533/push/ebe0de38ee5f4de7821bcfe1d896205e?token=a%2bb%2f', 'http://127.0.0.1:41533', 'BDy7oOERRZTQwg9qypuKGWF8XFAWOv-y2aKWKFHmeO-FabsutQs24IDqBRhrjjAl6y3KV8ta8LuJgYCTpZd0WIU', '0vtAEhueJB8yzKMskfJGDQ', 'en', 'mailto:tablee@example.com', 1798282993217),
	('14019a6d563695d61452d289de55230b', '8623f6608e990482d38f85dd8854f5ae', 'http://127.0.0.1:41533/push/b9ecd7d4978b4b398879f2065c3074dc?token=a%2bb%2f', 'http://127.0.0.1:41533', 'BG6ksDkzjH9szUIsaXWB8fMxL6iVCH05STUZ4c_07IUPaEDg2Yry6hdeInTCx9dxdx00n0NlV4lkZlnGNq1_3Zc', '6t0sN5n1gbf6tMOw0L2tpA', 'en', 'mailto:tablee@example.com', 1798282994109);
INSERT INTO public.recovery_links VALUES
	('3fcab7e07efec05f0c2dd17087d4d7d3', 'bd8762220210bf483c187c4f3f4a591e', 1297299000);
INSERT INTO public.reviews VALUES
	('U2445EEC', 'cfd9154c1def2c3ada0c16685a9e591eb2a58484e426de0d6f0ae7361db190f0', 1, '{"chances":[[0.3334,0.3333,0.3333],[0.3334,0.3333,0.3333],[0.3334,0.3333,0.3333],[0.3334,0.3333,0.3333],[0.3334,0.3333,0.3333],[0.3334,0.3333,0.3333],[0.3334,0.3333,0.3333],[0.3334,0.3333,0.3333],[0.3334,0.3333,0.3333],[0.3334,0.3333,0.3333],[0.3334,0.3333,0.3333],[0.2172,0.3914,0.3914],[0.2172,0.3914,0.3914],[0.2172,0.3914,0.3914],[0.2172,0.3914,0.3914],[0.2147,0.3926,0.3927],[0.2306,0.2936,0.4758],[0.2306,0.2936,0.4758],[0.228,0.2922,0.4798],[0.228,0.2922,0.4798],[0.228,0.2922,0.4798],[0.228,0.2922,0.4798],[0.228,0.2922,0.4798],[0.228,0.2922,0.4798],[0.2883,0.1627,0.549],[0.2883,0.1627,0.549],[0.2883,0.1627,0.549],[0.2883,0.1627,0.549],[0.2883,0.1627,0.549],[0.2883,0.1627,0.549],[0.2883,0.1627,0.549],[0.2883,0.1627,0.549],[0.2883,0.1627,0.549],[0.2883,0.1627,0.549],[0.2883,0.1627,0.549],[0.2883,0.1627,0.549],[0.2817,0.1099,0.6084],[0.2817,0.1099,0.6084],[0.2817,0.1099,0.6084],[0.2817,0.1099,0.6084],[0.2817,0.1099,0.6084],[0.2817,0.1099,0.6084],[0.2817,0.1099,0.6084],[0.2817,0.1099,0.6084],[0.457,0.2029,0.3401],[0.457,0.2029,0.3401],[0.457,0.2029,0.3401],[0.457,0.2029,0.3401],[0.457,0.2029,0.3401],[0.457,0.2029,0.3401],[0.457,0.2029,0.3401],[0.457,0.2029,0.3401],[0.457,0.2029,0.3401],[0.457,0.2029,0.3401],[0.5487,0.2498,0.2015],[0.5487,0.2498,0.2015],[0.5487,0.2498,0.2015],[0.5487,0.2498,0.2015],[0.5487,0.2498,0.2015],[0.5487,0.2498,0.2015],[0.5487,0.2498,0.2015],[0.5487,0.2498,0.2015],[0.5487,0.2498,0.2015],[0.5487,0.2498,0.2015],[0.5487,0.2498,0.2015],[0.5487,0.2498,0.2015],[0.4077,0.3282,0.2641],[0.4077,0.3282,0.2641],[0.4098,0.3279,0.2623],[0.4098,0.3279,0.2623],[0.4098,0.3279,0.2623],[0.4098,0.3279,0.2623],[0.4098,0.3279,0.2623],[0.4098,0.3279,0.2623],[0.4098,0.3279,0.2623],[0.4098,0.3279,0.2623],[0.4098,0.3279,0.2623],[0.4098,0.3279,0.2623],[0.4098,0.3279,0.2623],[0.4614,0.3672,0.1714],[0.4614,0.3672,0.1714],[0.4614,0.3672,0.1714],[0.4614,0.3672,0.1714],[0.4614,0.3672,0.1714],[0.4614,0.3672,0.1714],[0.4614,0.3672,0.1714],[0.4614,0.3672,0.1714],[0.4614,0.3672,0.1714],[0.4614,0.3672,0.1714],[0.4614,0.3672,0.1714],[0.4614,0.3672,0.1714],[0.4614,0.3672,0.1714],[0.4614,0.3672,0.1714],[0.4614,0.3672,0.1714],[0.4614,0.3672,0.1714],[0.4614,0.3672,0.1714],[0.4614,0.3672,0.1714],[0.4614,0.3672,0.1714],[0.3702,0.4342,0.1956],[0.3702,0.4342,0.1956],[0.3702,0.4342,0.1956],[0.3702,0.4342,0.1956],[0.3702,0.4342,0.1956],[0.3702,0.4342,0.1956],[0.3702,0.4342,0.1956],[0.3702,0.4342,0.1956],[0.3702,0.4342,0.1956],[0.3702,0.4342,0.1956],[0.3702,0.4342,0.1956],[0.3702,0.4342,0.1956],[0.3702,0.4342,0.1956],[0.3702,0.4342,0.1956],[0.4245,0.4925,0.083],[0.4245,0.4925,0.083],[0.0,1.0,0.0]],"decisions":[],"seats":[],"report":[{"recitals":7,"named":4,"most_named":2,"places":[{"place":"first","cards":2,"forgotten":0},{"place":"middle","cards":3,"forgotten":2},{"place":"last","cards":2,"forgotten":1}],"challenges":[{"round":7,"cards":1,"unnamed":1},{"round":8,"cards":1,"unnamed":0}]},{"recitals":7,"named":3,"most_named":1,"places":[{"place":"first","cards":0,"forgotten":0},{"place":"middle","cards":6,"forgotten":3},{"place":"last","cards":0,"forgotten":0}],"challenges":[{"round":1,"cards":1,"unnamed":1},{"round":4,"cards":1,"unnamed":0},{"round":11,"cards":2,"unnamed":1}]},{"recitals":5,"named":0,"most_named":0,"places":[{"place":"first","cards":0,"forgotten":0},{"place":"middle","cards":2,"forgotten":2},{"place":"last","cards":1,"forgotten":1}],"challenges":[{"round":5,"cards":1,"unnamed":1},{"round":6,"cards":1,"unnamed":0},{"round":10,"cards":1,"unnamed":0},{"round":12,"cards":2,"unnamed":0}]}],"complete":true}');
INSERT INTO public.roster VALUES
	(1, 10, '{"in_use":["bot_play.seat","put_cards.cards.cards","replace_key","set_options.options","leave","vouch","put_cards.options","next_level.level","open.rules","open_claim","garcon/1.naming=typed","grant_claim.approvers","return_hosting","withdraw_claim.key","settings.bot_pace=normal","settings.pace","garcon/1.bills=open","move_seat.handover","put_cards","settings.bot_pace=instant","react.reaction=applaud","move_seat.key","drop_key.key","to_lobby.step","entry.by","same_deal.whim","add_to_device.options","add_reactions.tallies.reaction=laugh","put_cards.cards.game","claim_seat","garcon/1.naming","bot_play","skip_timer.step","start","settings.hide_code","full_game.first_seat","start_from.first_seat","settings.hints","read_on","garcon/1","garcon/1.naming=pictures","follow_guide","bot_play.overdue","pass_hosting.absent","open_claim.member","join.sit","choose_game.rules","put_cards.cards","open.watch","remove","take_seat_back.key","da-luigi/1.scores=open","settings.locked","open.game","start_hourglass.step","millesime/1.black_bottle=without","add_reactions.tallies.reaction","add_to_device.name","full_game.solo","add_key.key","lodge","open.key","settings.learning","next_level.level=hard","end_claim.outcome=lapsed","full_game.options","resume","same_deal.solo","mark_silent.due","put_cards.cards.language","answer_claim.word","plan.choices","set_house","end_claim.outcome=owner_back","join.name","set_house.rules","move_seat","pass_hosting.heir","next_level","put_cards.cards.built_in","time_up.deadline","set_first.member","time_up","remind","start.seed","add_reactions.tallies","take_seat_back","add_to_device","add_to_device.key","unseat.member","replace_key.new","da-luigi/1.edition","plan","settings.turn_seconds","read_on.place","end_claim.outcome=locked","say.text","next_level.solo","end_claim.outcome","reseat","settings.gallery","next_level.seed","grant_claim.key","make_host","react.reaction=gasp","play","choose_game","open.options","join.keep_result","garcon/1.bills","choose_game.options","sit","start_from.whim","da-luigi/1.guests","join","reseat.member","sit.keep_result","choose_preset","rename.name","rename","add_bot.former","replace_key.old","settings.bot_pace","drop_key","add_bot.name","next_level.level=normal","note_visit","open.name","withdraw_claim","settings","stand_in","choose_built_in_set","note_visit.member","settings.bot_pace=quick","end_claim.outcome=withdrawn","pass_hosting.returns","settings.pace=live","add_reactions.tallies.reaction=ponder","end_claim","garcon/1.reading_seconds","da-luigi/1.scores","end_claim.outcome=refused","full_game.whim","open.settings","end_claim.key","entry.id","stand_in.member","choose_built_in_set.set","grant_claim.due","start.whim","start.solo","add_reactions.tallies.reaction=gasp","name_table","remind.due","exhibit","add_bot.level","return_hosting.member","add_bot.level=easy","exhibit.watch","react.reaction=laugh","join.key","start_from.seed","wind_up","add_key","garcon/1.hourglass_seconds","start_from","add_bot.level=normal","react.reaction","grant_claim","entry.format","say","come_back","full_game.seed","remove.member","add_reactions.tallies.count","settings.pace=days","millesime/1.rounds","wind_up.step","exhibit.file","claim_seat.member","name_table.name","choose_game.game","pause","make_host.member","open","entry.at","add_bot.level=hard","lodge.step","bot_play.played","take_move_back","unseat","start.first_seat","lodge.on","da-luigi/1.edition=basic","full_game","pass_hosting","reseat.seat","same_deal","vouch.key","play.actions","welcome_back.member","set_options","same_deal.first_seat","open_claim.key","millesime/1.black_bottle","put_cards.cards.name","leave_guide","skip_timer","welcome_back","garcon/1.garcons","put_cards.id","entry","to_lobby","mark_silent","next_level.level=easy","answer_claim","play.step","add_key.new","start_from.moves","react","offer_seat","react.reaction=ponder","choose_preset.preset","add_reactions.tallies.member","offer_seat.handover","add_bot","garcon/1.naming=spoken","add_reactions","time_up.step","next_level.whim","ready","entry.command","bot_play.actions","add_reactions.tallies.reaction=applaud","claim_seat.key","millesime/1","entry.digest","bot_play.step","set_first","answer_claim.approve","start_hourglass","da-luigi/1","next_level.first_seat","same_deal.seed","entry.format=1","start_from.solo"],"readable":{},"servers":{}}');
INSERT INTO public.schemas VALUES
	('0010', '0008');
INSERT INTO public.summaries VALUES
	('QFYYV97F', 11, 1361800000, 1383400000, '{"code":"QFYYV97F","seq":11,"watch":"Q8DBEF4B5FN7","game":"millesime","status":"playing","seats":[{"member":0,"name":"Zoë","keys":["36a537bc731a72269bff3f30bf0639b2","beced1006833a16698611a8e08bbd99e"]},{"member":1,"name":"Michał","keys":["ec43155e5635ace14deedcb9dc7edb22","dde46362d4f61d27682e719a6b023afd"],"turn":2}],"stage":1,"pace":"days","deadline":1383400000,"due":1361800000}'),
	('WM39GWJD', 28, NULL, NULL, '{"code":"WM39GWJD","seq":28,"watch":"HHW6BQSYFC7R","game":"millesime","status":"lobby","seats":[{"member":1,"name":"Misiek","keys":["55cebc601e9ec24bb0b3483b0fb1c830"]},{"member":0,"name":"Zoë","keys":["e41f65dd7d0afd9fb5669695c1a51873"]}],"name":"Chez Zoë","host":1}'),
	('RQFE3CYD', 47, NULL, NULL, '{"code":"RQFE3CYD","seq":47,"watch":"ACC6SBMD5MYG","game":"millesime","status":"playing","seats":[{"member":0,"name":"Zoë","keys":["b9aba9f9f26af9d50abf39696b719f0d"],"turn":33},{"member":1,"name":"Michał","keys":["81be5b01c7d740590ea5af4dbff8fcee"]},{"member":2,"name":"Léa","keys":["05dfded7aa578fd56b7fc22163a253ff"]}],"stage":1,"games":1}'),
	('44QX7ZM7', 6, NULL, NULL, '{"code":"44QX7ZM7","seq":6,"watch":"FQG4Z92UPYUQ","game":"millesime","status":"playing","seats":[{"member":0,"name":"Zoë","keys":["d599ca2edf1ce961481930e0c33e3d7f"]},{"member":1,"name":"Michał","keys":["06108a5db4cdd12e0e1771b6682374ca"],"turn":2}],"stage":1}'),
	('U2445EEC', 128, NULL, NULL, '{"code":"U2445EEC","seq":128,"watch":"CSAF7Q6SX8HS","game":"garcon","status":"playing","seats":[{"member":0,"name":"Zoë","keys":["9225d49ea9e378d483333d6f0acb157c"],"turn":67},{"member":1,"name":"Michał","keys":["82edc7063611d4a2e1c7efb99889459a"]},{"member":2,"name":"Léa","keys":["3be858669e024ae8c62982e4ae9d4748"]}],"games":1}'),
	('FATXYSGZ', 4, NULL, NULL, '{"code":"FATXYSGZ","seq":4,"watch":"TQFTU26BXWBK","game":"da-luigi","status":"playing","seats":[{"member":0,"name":"Zoë","keys":["9e0e9ae56d4ca76e275d1d0751a04131"],"turn":1},{"member":1,"name":"Michał","keys":["3c6dcf10827233d4dc4656d1bbc3cc8e"]}],"stage":24}'),
	('ZNP3Q9QR', 72, NULL, NULL, '{"code":"ZNP3Q9QR","seq":72,"watch":"STFDN2Q7BS3B","game":"da-luigi","status":"playing","seats":[{"member":0,"name":"Zoë","keys":["db7d437cebe1acb26c8e7c75843f342c"]},{"member":1,"name":"Michał","keys":["def00cbb687c4aa7f06f621e7e882751"]},{"member":2,"name":"Léa","keys":["a6212db1a960655f77f1e2ce98d74fd6"],"turn":67}],"stage":11,"games":1}'),
	('CAP5KV4M', 1, NULL, NULL, '{"code":"CAP5KV4M","seq":1,"watch":"H84WFVCY5EZ8","game":"garcon","status":"lobby","seats":[{"member":0,"name":"Zoë","keys":["a2ec3c525fee846e3783649ee94a71fe"]}]}'),
	('KKC6BDXN', 51, NULL, NULL, '{"code":"KKC6BDXN","seq":51,"watch":"GMA7HH4YFC54","game":"millesime","status":"playing","seats":[{"member":0,"name":"Zoë","keys":["ecd635d5038fdaa3b773dba7b1fcff6b"]},{"member":1,"name":"Basile"}],"stage":1,"games":2,"paused":true}'),
	('KT38B6PU', 15, NULL, NULL, '{"code":"KT38B6PU","seq":15,"watch":"X2N6D2F4PSAZ","game":"da-luigi","status":"playing","seats":[{"member":0,"name":"Zoë","keys":["27f3b5ec325fe5fa3846d5024425bedc"],"turn":1},{"member":1,"name":"Michał","keys":["9a850ef84d23552155f6aa3d1f7a6997"]},{"member":2,"name":"Léa","keys":["80295cf9bc69d34f31d1a61dc8c301e1"]}],"stage":36}'),
	('SDSDN3BZ', 4, NULL, NULL, '{"code":"SDSDN3BZ","seq":4,"watch":"MF3N2MNTS8BW","game":"da-luigi","status":"lobby","seats":[{"member":0,"name":"Zoë","keys":["5a8a1bd539e51cea1c58786f64c737a7"]},{"member":1,"name":"Michał","keys":["961ca634226a67253c05d32f9f9dd628.1"]}]}'),
	('5U5TUV6U', 47, NULL, NULL, '{"code":"5U5TUV6U","seq":47,"watch":"9T9QQV44UPNA","game":"garcon","status":"playing","seats":[{"member":0,"name":"Apprentice","keys":["6880f37b3cd6c1bdd8f72911e84894fd"],"turn":29},{"member":1,"name":"Basile"},{"member":2,"name":"Colette"}],"games":1}'),
	('S2747AZ8', 6, NULL, NULL, '{"code":"S2747AZ8","seq":6,"watch":"MSQA5ZY99AHP","game":"garcon","status":"playing","seats":[{"member":0,"name":"Zoë","keys":["4d8c126f523c6eb706ce90b12bde189f"],"turn":3},{"member":1,"name":"Michał","keys":["4d8c126f523c6eb706ce90b12bde189f.1"]}]}'),
	('SMWKYBYK', 1, NULL, NULL, '{"code":"SMWKYBYK","seq":1,"watch":"6H6NHTT2BPMD","game":"da-luigi","status":"lobby","seats":[],"games":1}'),
	('VWWA57HT', 2, NULL, NULL, '{"code":"VWWA57HT","seq":2,"watch":"TRUAQ265674K","game":"da-luigi","status":"lobby","seats":[{"member":0,"name":"Inès","keys":["554b24b2cae2b6a7eb179eb1bda812c8"]}]}'),
	('5TESG2KT', 13, 2506899000, NULL, '{"code":"5TESG2KT","seq":13,"watch":"H5FSK2R5HQGV","game":"da-luigi","status":"playing","seats":[{"member":0,"name":"Zoë","keys":["a2ceccdae2a14a72a4ef36f0c60772f0","94c3dea0e6c18f7e8af6064a6e52c334"],"turn":1},{"member":1,"name":"Michał","keys":["ccec14e6e3d3ac319f378fbd79ca0ab7","a45a3e0f9a5b49190eb65a1a4ae966e5"]}],"stage":24,"pace":"days","due":2506899000}');
INSERT INTO public.tables VALUES
	('5TESG2KT', 'H5FSK2R5HQGV'),
	('QFYYV97F', 'Q8DBEF4B5FN7'),
	('WM39GWJD', 'HHW6BQSYFC7R'),
	('U2445EEC', 'CSAF7Q6SX8HS'),
	('ZNP3Q9QR', 'STFDN2Q7BS3B'),
	('RQFE3CYD', 'ACC6SBMD5MYG'),
	('44QX7ZM7', 'FQG4Z92UPYUQ'),
	('KT38B6PU', 'X2N6D2F4PSAZ'),
	('CAP5KV4M', 'H84WFVCY5EZ8'),
	('5U5TUV6U', '9T9QQV44UPNA'),
	('KKC6BDXN', 'GMA7HH4YFC54'),
	('FATXYSGZ', 'TQFTU26BXWBK'),
	('SDSDN3BZ', 'MF3N2MNTS8BW'),
	('S2747AZ8', 'MSQA5ZY99AHP'),
	('SMWKYBYK', '6H6NHTT2BPMD'),
	('VWWA57HT', 'TRUAQ265674K');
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
