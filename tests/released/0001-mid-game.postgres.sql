SELECT pg_catalog.set_config('search_path', '', false);
CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE public.clock (
    id integer NOT NULL,
    play bigint NOT NULL,
    wall bigint NOT NULL,
    resumed bigint NOT NULL
);
CREATE TABLE public.codes (
    code character varying(32) NOT NULL
);
CREATE TABLE public.entries (
    code character varying(32) NOT NULL,
    seq integer NOT NULL,
    nonce bigint NOT NULL,
    stored_at bigint NOT NULL,
    body text NOT NULL
);
CREATE TABLE public.presence (
    code character varying(32) NOT NULL,
    server character varying(32) NOT NULL,
    members text NOT NULL,
    strangers integer NOT NULL
);
CREATE TABLE public.servers (
    id character varying(32) NOT NULL,
    seen_at bigint NOT NULL
);
CREATE TABLE public.tables (
    code character varying(32) NOT NULL,
    watch character varying(32) NOT NULL
);
INSERT INTO public.alembic_version VALUES
	('0001');
INSERT INTO public.clock VALUES
	(1, 10853, 1798225121306, 0);
INSERT INTO public.codes VALUES
	('TEBQKYC3'),
	('QTVG2GKZ'),
	('N4P56SNR');
INSERT INTO public.entries VALUES
	('TEBQKYC3', 1, 1034935153941317211, 1798225110723, '{"format":1,"at":268,"by":-1,"command":{"do":"open","watch":"RRMF529CR6GJ","game":"da-luigi","rules":1,"options":{"edition":"full"},"name":"Zo\u00eb","key":"08e1c170dd8bdfddda96702b2e0569e2"}}'),
	('TEBQKYC3', 2, 1034935153941317212, 1798225110842, '{"format":1,"at":388,"by":-1,"command":{"do":"join","name":"Micha\u0142","sit":true,"key":"377a81cb0b43b8cb98aea037a2fcc920"}}'),
	('TEBQKYC3', 3, 1034935153941317213, 1798225110877, '{"format":1,"at":423,"by":0,"command":{"do":"add_bot","level":"easy","name":"Basile"}}'),
	('TEBQKYC3', 4, 1034935153941317214, 1798225110934, '{"format":1,"at":479,"by":0,"command":{"do":"start","first_seat":0,"seed":"9dd74b64af3760743285597734235da8","whim":"768c1327b47a3fa4c8dc12ed0b5c5519"}}'),
	('TEBQKYC3', 5, 1034935153941317215, 1798225111021, '{"format":1,"at":566,"by":0,"command":{"do":"play","step":1,"actions":[{"type":"buy","row":4,"stall":3}]},"id":"move-1798225110998028344","digest":"2126f693ca3bdccb"}'),
	('TEBQKYC3', 6, 1034935153941317216, 1798225111091, '{"format":1,"at":634,"by":0,"command":{"do":"play","step":2,"actions":[{"type":"push","minutes":60}]},"id":"move-1798225111083245302","digest":"f8b5b51710d940ce"}'),
	('TEBQKYC3', 7, 1034935153941317217, 1798225111198, '{"format":1,"at":741,"by":0,"command":{"do":"play","step":3,"actions":[{"type":"push","minutes":50}]},"id":"move-1798225111155092585","digest":"348e73fcb24f70c3"}'),
	('TEBQKYC3', 8, 1034935153941317218, 1798225111261, '{"format":1,"at":804,"by":0,"command":{"do":"play","step":4,"actions":[{"type":"push","minutes":40}]},"id":"move-1798225111250548548","digest":"df5f0b41619981a4"}'),
	('TEBQKYC3', 9, 1034935153941317219, 1798225111321, '{"format":1,"at":864,"by":1,"command":{"do":"play","step":5,"actions":[{"type":"buy","row":1,"stall":3}]},"id":"move-1798225111309021357","digest":"6c149efd26b3bd5d"}'),
	('TEBQKYC3', 10, 1034935153941317220, 1798225112324, '{"format":1,"at":1871,"by":-1,"command":{"do":"bot_play","step":6,"seat":2,"played":0,"actions":[{"type":"buy","row":4,"stall":2}],"overdue":null}}'),
	('TEBQKYC3', 11, 1034935153941317221, 1798225112944, '{"format":1,"at":2475,"by":-1,"command":{"do":"bot_play","step":7,"seat":2,"played":1,"actions":[{"type":"push","minutes":60}],"overdue":null}}'),
	('TEBQKYC3', 12, 1034935153941317222, 1798225113546, '{"format":1,"at":3089,"by":-1,"command":{"do":"bot_play","step":8,"seat":2,"played":2,"actions":[{"type":"push","minutes":40}],"overdue":null}}'),
	('TEBQKYC3', 13, 1034935153941317223, 1798225114148, '{"format":1,"at":3692,"by":-1,"command":{"do":"bot_play","step":9,"seat":2,"played":3,"actions":[{"type":"push","minutes":50}],"overdue":null}}'),
	('TEBQKYC3', 14, 1034935153941317224, 1798225114759, '{"format":1,"at":4298,"by":-1,"command":{"do":"bot_play","step":10,"seat":2,"played":4,"actions":[{"type":"done"}],"overdue":null}}'),
	('TEBQKYC3', 15, 1034935153941317225, 1798225114850, '{"format":1,"at":4388,"by":0,"command":{"do":"play","step":11,"actions":[{"type":"buy","row":3,"stall":1}]},"id":"move-1798225114825172289","digest":"c9c98c81a4a755e6"}'),
	('TEBQKYC3', 16, 1034935153941317226, 1798225114902, '{"format":1,"at":4441,"by":0,"command":{"do":"play","step":12,"actions":[{"type":"push","minutes":30}]},"id":"move-1798225114890907992","digest":"33f038afeb6b121b"}'),
	('TEBQKYC3', 17, 1034935153941317227, 1798225114965, '{"format":1,"at":4503,"by":0,"command":{"do":"play","step":13,"actions":[{"type":"push","minutes":20}]},"id":"move-1798225114939690052","digest":"5714cb4f09c028e3"}'),
	('TEBQKYC3', 18, 1034935153941317228, 1798225115023, '{"format":1,"at":4562,"by":1,"command":{"do":"play","step":14,"actions":[{"type":"buy","row":1,"stall":2}]},"id":"move-1798225115003450918","digest":"da9195102a83e5ab"}'),
	('TEBQKYC3', 19, 1034935153941317229, 1798225116026, '{"format":1,"at":5571,"by":-1,"command":{"do":"bot_play","step":15,"seat":2,"played":5,"actions":[{"type":"buy","row":2,"stall":2}],"overdue":null}}'),
	('TEBQKYC3', 20, 1034935153941317230, 1798225116628, '{"format":1,"at":6174,"by":-1,"command":{"do":"bot_play","step":16,"seat":2,"played":6,"actions":[{"type":"push","minutes":30}],"overdue":null}}'),
	('TEBQKYC3', 21, 1034935153941317231, 1798225117232, '{"format":1,"at":6775,"by":-1,"command":{"do":"bot_play","step":17,"seat":2,"played":7,"actions":[{"type":"done"}],"overdue":null}}'),
	('QTVG2GKZ', 1, 1034935153941317232, 1798225117343, '{"format":1,"at":6886,"by":-1,"command":{"do":"open","watch":"CD6HVMY3SCTZ","game":"millesime","rules":1,"options":{},"name":"Zo\u00eb","key":"2f5dc4b88c0d07e2db38f1b709ff6cf1"}}'),
	('QTVG2GKZ', 2, 1034935153941317233, 1798225117363, '{"format":1,"at":6906,"by":-1,"command":{"do":"join","name":"Micha\u0142","sit":true,"key":"8b58b38ada17e3a0f100f2afaa13ebee"}}'),
	('QTVG2GKZ', 3, 1034935153941317234, 1798225117373, '{"format":1,"at":6916,"by":-1,"command":{"do":"join","name":"L\u00e9a","sit":true,"key":"274fe94cb37a6cdac153e691e4f5015c"}}'),
	('QTVG2GKZ', 4, 1034935153941317235, 1798225117399, '{"format":1,"at":6942,"by":0,"command":{"do":"start","first_seat":0,"seed":"db1769e548fba86a226cb64a7a2a389b","whim":"9ba9a35bdc7190359b75fe969e7e6ddd"}}'),
	('QTVG2GKZ', 5, 1034935153941317236, 1798225117470, '{"format":1,"at":7011,"by":0,"command":{"do":"play","step":1,"actions":[{"type":"bid","tiles":["sancerre","sancerre"],"jokers":-5}]},"id":"move-1798225117463981345","digest":"cac1b93d455e3397"}'),
	('QTVG2GKZ', 6, 1034935153941317237, 1798225117537, '{"format":1,"at":7080,"by":1,"command":{"do":"play","step":1,"actions":[{"type":"bid","tiles":["champagne","pomerol"],"jokers":-6}]},"id":"move-1798225117504182944","digest":"c83cf7a08d5fb57c"}'),
	('QTVG2GKZ', 7, 1034935153941317238, 1798225117574, '{"format":1,"at":7117,"by":2,"command":{"do":"play","step":1,"actions":[{"type":"bid","tiles":["champagne","sauternes"],"jokers":-6}]},"id":"move-1798225117565505346","digest":"14e1da9b94b61430"}'),
	('QTVG2GKZ', 8, 1034935153941317239, 1798225117609, '{"format":1,"at":7152,"by":1,"command":{"do":"play","step":2,"actions":[{"type":"take","tiles":["champagne","pomerol"]}]},"id":"move-1798225117607858272","digest":"18ac11def5c9d537"}'),
	('QTVG2GKZ', 9, 1034935153941317240, 1798225117648, '{"format":1,"at":7191,"by":2,"command":{"do":"play","step":3,"actions":[{"type":"take","tiles":["sancerre","sancerre"]}]},"id":"move-1798225117640443795","digest":"67ddb770bcb60a54"}'),
	('QTVG2GKZ', 10, 1034935153941317241, 1798225117713, '{"format":1,"at":7256,"by":1,"command":{"do":"play","step":4,"actions":[{"type":"transfer","owner":1,"source":"champagne","target":"sancerre"}]},"id":"move-1798225117694462687","digest":"faec6d18568af796"}'),
	('QTVG2GKZ', 11, 1034935153941317242, 1798225117793, '{"format":1,"at":7340,"by":1,"command":{"do":"play","step":5,"actions":[{"type":"done"}]},"id":"move-1798225117761850001","digest":"0393257c4f853809"}'),
	('QTVG2GKZ', 12, 1034935153941317243, 1798225117857, '{"format":1,"at":7404,"by":2,"command":{"do":"play","step":6,"actions":[{"type":"cognac","column":3,"row":4}]},"id":"move-1798225117849504572","digest":"4f88856a04cd1b7c"}'),
	('QTVG2GKZ', 13, 1034935153941317244, 1798225117892, '{"format":1,"at":7439,"by":2,"command":{"do":"play","step":7,"actions":[{"type":"transfer","owner":0,"source":"sauternes","target":"champagne"}]},"id":"move-1798225117890428533","digest":"4d75e92174623c01"}'),
	('QTVG2GKZ', 14, 1034935153941317245, 1798225117977, '{"format":1,"at":7523,"by":2,"command":{"do":"play","step":8,"actions":[{"type":"transfer","owner":2,"source":"sancerre","target":"muscadet"}]},"id":"move-1798225117970829797","digest":"cd7628765249a658"}'),
	('QTVG2GKZ', 15, 1034935153941317246, 1798225118030, '{"format":1,"at":7576,"by":2,"command":{"do":"play","step":9,"actions":[{"type":"transfer","owner":0,"source":"champagne","target":"chablis"}]},"id":"move-1798225118015181283","digest":"4b5557ecd576e6a0"}'),
	('QTVG2GKZ', 16, 1034935153941317247, 1798225118070, '{"format":1,"at":7617,"by":2,"command":{"do":"play","step":10,"actions":[{"type":"transfer","owner":1,"source":"sancerre","target":"champagne"}]},"id":"move-1798225118065630333","digest":"6648cc368484431a"}'),
	('QTVG2GKZ', 17, 1034935153941317248, 1798225118120, '{"format":1,"at":7666,"by":0,"command":{"do":"play","step":11,"actions":[{"type":"transfer","owner":1,"source":"champagne","target":"beaujolais"}]},"id":"move-1798225118110658256","digest":"4ce68c886513fa51"}'),
	('QTVG2GKZ', 18, 1034935153941317249, 1798225118165, '{"format":1,"at":7712,"by":0,"command":{"do":"play","step":12,"actions":[{"type":"transfer","owner":0,"source":"champagne","target":"saumur"}]},"id":"move-1798225118158578302","digest":"5291024026682eeb"}'),
	('QTVG2GKZ', 19, 1034935153941317250, 1798225118205, '{"format":1,"at":7752,"by":0,"command":{"do":"play","step":13,"actions":[{"type":"transfer","owner":0,"source":"chablis","target":"muscadet"}]},"id":"move-1798225118203786031","digest":"093adbb894032a83"}'),
	('QTVG2GKZ', 20, 1034935153941317251, 1798225118253, '{"format":1,"at":7795,"by":0,"command":{"do":"play","step":14,"actions":[{"type":"transfer","owner":0,"source":"saumur","target":"cidre"}]},"id":"move-1798225118237171912","digest":"4daf9528c5b64a0e"}'),
	('QTVG2GKZ', 21, 1034935153941317252, 1798225118277, '{"format":1,"at":7819,"by":0,"command":{"do":"play","step":15,"actions":[{"type":"cognac","column":1,"row":3}]},"id":"move-1798225118275435363","digest":"bfa68c989c6df8c4"}'),
	('QTVG2GKZ', 22, 1034935153941317253, 1798225118320, '{"format":1,"at":7862,"by":0,"command":{"do":"play","step":16,"actions":[{"type":"transfer","owner":2,"source":"muscadet","target":"champagne"}]},"id":"move-1798225118314193791","digest":"287ad10afd67129b"}'),
	('QTVG2GKZ', 23, 1034935153941317254, 1798225118401, '{"format":1,"at":7943,"by":0,"command":{"do":"play","step":17,"actions":[{"type":"bid","tiles":["beaujolais","pomerol"],"jokers":-2}]},"id":"move-1798225118356096173","digest":"492e41f0412d0d61"}'),
	('N4P56SNR', 1, 1034935153941317255, 1798225118425, '{"format":1,"at":7967,"by":-1,"command":{"do":"open","watch":"AWXNAKTBYWV3","game":"garcon","rules":1,"options":{"naming":"typed","hourglass_seconds":60,"reading_seconds":0},"name":"Zo\u00eb","key":"1756948320d48e85b548937058da73c0"}}'),
	('N4P56SNR', 2, 1034935153941317256, 1798225118449, '{"format":1,"at":7991,"by":-1,"command":{"do":"join","name":"Micha\u0142","sit":true,"key":"730ea49434fc50e2c5f946c92f5ea349"}}'),
	('N4P56SNR', 3, 1034935153941317257, 1798225118469, '{"format":1,"at":8010,"by":-1,"command":{"do":"join","name":"L\u00e9a","sit":true,"key":"d5693f5384aa041ff6ceb260807b240d"}}'),
	('N4P56SNR', 4, 1034935153941317258, 1798225118484, '{"format":1,"at":8022,"by":0,"command":{"do":"start","first_seat":0,"seed":"ed9402668d00dd6a35628c2daf16678a","whim":"c759ed8f1e8dd418017f4b08ea9bc0a1"}}'),
	('N4P56SNR', 5, 1034935153941317259, 1798225118516, '{"format":1,"at":8057,"by":0,"command":{"do":"play","step":1,"actions":[{"type":"order"}]},"id":"move-1798225118513195870","digest":"d031b9bfa6d19e81"}'),
	('N4P56SNR', 6, 1034935153941317260, 1798225118553, '{"format":1,"at":8095,"by":1,"command":{"do":"play","step":2,"actions":[{"type":"order"}]},"id":"move-1798225118542741403","digest":"4c1af46dc2fd3adf"}'),
	('N4P56SNR', 7, 1034935153941317261, 1798225118584, '{"format":1,"at":8126,"by":2,"command":{"do":"play","step":3,"actions":[{"type":"order"}]},"id":"move-1798225118572206946","digest":"64a7dd59150f5f65"}'),
	('N4P56SNR', 8, 1034935153941317262, 1798225118623, '{"format":1,"at":8165,"by":0,"command":{"do":"play","step":4,"actions":[{"type":"order"}]},"id":"move-1798225118620808127","digest":"e0a53d5c003fd668"}'),
	('N4P56SNR', 9, 1034935153941317263, 1798225118662, '{"format":1,"at":8204,"by":1,"command":{"do":"play","step":5,"actions":[{"type":"order"}]},"id":"move-1798225118655422337","digest":"b0f2d366bac68fd6"}'),
	('N4P56SNR', 10, 1034935153941317264, 1798225118714, '{"format":1,"at":8256,"by":2,"command":{"do":"play","step":6,"actions":[{"type":"challenge"}]},"id":"move-1798225118709175402","digest":"e45ea94f73360b53"}');
INSERT INTO public.presence VALUES
	('TEBQKYC3', '5dd0d110cb321577', '0 1', 0),
	('QTVG2GKZ', '5dd0d110cb321577', '0 1 2', 0),
	('N4P56SNR', '5dd0d110cb321577', '0 1 2', 0);
INSERT INTO public.servers VALUES
	('5dd0d110cb321577', 1798225121304);
INSERT INTO public.tables VALUES
	('TEBQKYC3', 'RRMF529CR6GJ'),
	('QTVG2GKZ', 'CD6HVMY3SCTZ'),
	('N4P56SNR', 'AWXNAKTBYWV3');
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.clock
    ADD CONSTRAINT clock_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.codes
    ADD CONSTRAINT codes_pkey PRIMARY KEY (code);
ALTER TABLE ONLY public.entries
    ADD CONSTRAINT entries_pkey PRIMARY KEY (code, seq);
ALTER TABLE ONLY public.presence
    ADD CONSTRAINT presence_pkey PRIMARY KEY (code, server);
ALTER TABLE ONLY public.servers
    ADD CONSTRAINT servers_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.tables
    ADD CONSTRAINT tables_pkey PRIMARY KEY (code);
ALTER TABLE ONLY public.tables
    ADD CONSTRAINT tables_watch_key UNIQUE (watch);
ALTER TABLE ONLY public.entries
    ADD CONSTRAINT entries_code_fkey FOREIGN KEY (code) REFERENCES public.tables(code) ON DELETE CASCADE;
ALTER TABLE ONLY public.presence
    ADD CONSTRAINT presence_server_fkey FOREIGN KEY (server) REFERENCES public.servers(id) ON DELETE CASCADE;
