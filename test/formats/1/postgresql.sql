--
-- PostgreSQL database dump
--

\restrict CE5gyWkYhcfNzJyHaooLxAU5mb3MwZDXonvSSYAJKrKat0pS5fLUOLSRCsFvTmd

-- Dumped from database version 15.18 (Debian 15.18-0+deb12u1)
-- Dumped by pg_dump version 15.18 (Debian 15.18-0+deb12u1)

SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

SET default_tablespace = '';

SET default_table_access_method = heap;

--
-- Name: Account; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public."Account" (
    id text NOT NULL,
    "playerId" text NOT NULL,
    balance bigint NOT NULL,
    "inPlay" bigint NOT NULL,
    version bigint NOT NULL,
    "createdMs" bigint NOT NULL
);


--
-- Name: Action; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public."Action" (
    "gameId" text NOT NULL,
    "lastSeq" bigint NOT NULL,
    "atMs" bigint NOT NULL,
    events text NOT NULL
);


--
-- Name: Entry; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public."Entry" (
    "accountId" text NOT NULL,
    seq bigint NOT NULL,
    "atMs" bigint NOT NULL,
    kind text NOT NULL,
    "gameId" text,
    note text,
    "balanceChange" bigint NOT NULL,
    "inPlayChange" bigint NOT NULL,
    balance bigint NOT NULL,
    "inPlay" bigint NOT NULL
);


--
-- Name: FormerName; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public."FormerName" (
    "playerId" text NOT NULL,
    revision integer NOT NULL,
    name text NOT NULL,
    "expiresMs" bigint NOT NULL
);


--
-- Name: Game; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public."Game" (
    id text NOT NULL,
    type text NOT NULL,
    status text NOT NULL,
    visibility text NOT NULL,
    "inviteCode" text NOT NULL,
    "deadlineMs" bigint,
    "playerIds" text NOT NULL,
    "accountIds" text NOT NULL,
    state text NOT NULL
);


--
-- Name: Member; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public."Member" (
    "playerId" text NOT NULL,
    "gameId" text NOT NULL,
    type text NOT NULL,
    status text NOT NULL,
    visibility text NOT NULL,
    "externalId" text,
    hosts boolean NOT NULL,
    sits boolean NOT NULL
);


--
-- Name: Player; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public."Player" (
    id text NOT NULL,
    name text NOT NULL,
    "nameRevision" integer NOT NULL,
    "managerId" text,
    "externalId" text,
    "group" text,
    "managedCount" integer NOT NULL,
    deleted boolean NOT NULL,
    "createdMs" bigint NOT NULL
);


--
-- Name: Stat; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public."Stat" (
    "playerId" text NOT NULL,
    name text NOT NULL,
    value bigint NOT NULL,
    board text,
    "group" text
);


--
-- Name: StoredAnswer; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public."StoredAnswer" (
    id text NOT NULL,
    fingerprint text NOT NULL,
    "expiresMs" bigint NOT NULL,
    answer bytea NOT NULL
);


--
-- Name: Token; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public."Token" (
    hash text NOT NULL,
    "playerId" text NOT NULL,
    "gameId" text
);


--
-- Name: _prisma_migrations; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public._prisma_migrations (
    id character varying(36) NOT NULL,
    checksum character varying(64) NOT NULL,
    finished_at timestamp with time zone,
    migration_name character varying(255) NOT NULL,
    logs text,
    rolled_back_at timestamp with time zone,
    started_at timestamp with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL,
    applied_steps_count integer DEFAULT 0 NOT NULL
);


--
-- Data for Name: Account; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."Account" VALUES ('acc_01mbbt56w4q6ahn5ken7xcd4eg', 'plr_01mbbt56tqg2sxknktcsvpdcdg', 511, 7, 5, 1798914087812);
INSERT INTO public."Account" VALUES ('acc_01mbbt56xqdcnrpvmbxaeh8p7q', 'plr_01mbbt56nbqrmtqcmcvpt89sgv', 976, 75, 10, 1798914087863);
INSERT INTO public."Account" VALUES ('acc_01mbbt5732a7kh4hzj3y53zmq2', 'plr_01mbbt5731pzensa8q1he94408', 986, 7, 4, 1798914088034);
INSERT INTO public."Account" VALUES ('acc_01mbbt56x1nk5j7x4j7hz82wb5', 'plr_01mbbt56sb1bnrpmmbyc742fn3', 4999999947, 88, 5, 1798914087841);


--
-- Data for Name: Action; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."Action" VALUES ('gam_01mbbt56xns8qkyh8r8h99cbyy', 2, 1798914087862, '[{"type":"created","gameId":"gam_01mbbt56xns8qkyh8r8h99cbyy","commitment":"ea9036edc6b4bb10d272eb7ba78ac255575ece484f09d7efb13aaa045b084395","loaded":true},{"type":"joined","playerId":"plr_01mbbt56nbqrmtqcmcvpt89sgv"}]');
INSERT INTO public."Action" VALUES ('gam_01mbbt56xns8qkyh8r8h99cbyy', 3, 1798914087890, '[{"type":"joined","playerId":"plr_01mbbt56sb1bnrpmmbyc742fn3"}]');
INSERT INTO public."Action" VALUES ('gam_01mbbt56xns8qkyh8r8h99cbyy', 6, 1798914087919, '[{"type":"betPlaced","bet":{"id":"bet_1","playerId":"plr_01mbbt56nbqrmtqcmcvpt89sgv","type":"pass","number":null,"faces":null,"amount":10,"commission":0,"call":null,"progress":null,"working":true,"toWin":10,"removable":true}},{"type":"betPlaced","bet":{"id":"bet_2","playerId":"plr_01mbbt56nbqrmtqcmcvpt89sgv","type":"fire","number":null,"faces":null,"amount":5,"commission":0,"call":null,"progress":[],"working":true,"toWin":null,"removable":true}},{"type":"betPlaced","bet":{"id":"bet_3","playerId":"plr_01mbbt56nbqrmtqcmcvpt89sgv","type":"small","number":null,"faces":null,"amount":5,"commission":0,"call":null,"progress":[],"working":true,"toWin":150,"removable":true}}]');
INSERT INTO public."Action" VALUES ('gam_01mbbt56xns8qkyh8r8h99cbyy', 8, 1798914087935, '[{"type":"betPlaced","bet":{"id":"bet_4","playerId":"plr_01mbbt56sb1bnrpmmbyc742fn3","type":"dontPass","number":null,"faces":null,"amount":20,"commission":0,"call":null,"progress":null,"working":true,"toWin":20,"removable":true}},{"type":"betPlaced","bet":{"id":"bet_5","playerId":"plr_01mbbt56sb1bnrpmmbyc742fn3","type":"repeater","number":4,"faces":null,"amount":2,"commission":0,"call":null,"progress":[],"working":true,"toWin":128,"removable":true}}]');
INSERT INTO public."Action" VALUES ('gam_01mbbt56xns8qkyh8r8h99cbyy', 11, 1798914087947, '[{"type":"betPlaced","bet":{"id":"bet_6","playerId":"plr_01mbbt56nbqrmtqcmcvpt89sgv","type":"hop","number":null,"faces":[2,4],"amount":2,"commission":0,"call":null,"progress":null,"working":true,"toWin":30,"removable":true}},{"type":"drawn","draw":1,"sides":6,"serverSeed":"3600314236e450bac05570e842e8caee396b7748d291665be838c12ee36dbb34","clientSeeds":[],"nextCommitment":"263132815b71bbca3d5d555d369cdbd911faa40375ca8246cc588ae0ece41e0b"},{"type":"rolled","playerId":"plr_01mbbt56nbqrmtqcmcvpt89sgv","dice":[2,4],"total":6,"outcome":"pointSet","point":6,"nextShooterId":"plr_01mbbt56nbqrmtqcmcvpt89sgv","moves":[],"settlements":[{"betId":"bet_6","playerId":"plr_01mbbt56nbqrmtqcmcvpt89sgv","type":"hop","number":null,"faces":[2,4],"amount":2,"outcome":"win","net":30,"staysUp":false}]}]');
INSERT INTO public."Action" VALUES ('gam_01mbbt56xns8qkyh8r8h99cbyy', 13, 1798914087961, '[{"type":"betPlaced","bet":{"id":"bet_7","playerId":"plr_01mbbt56nbqrmtqcmcvpt89sgv","type":"passOdds","number":6,"faces":null,"amount":20,"commission":0,"call":null,"progress":null,"working":true,"toWin":24,"removable":true}},{"type":"betPlaced","bet":{"id":"bet_8","playerId":"plr_01mbbt56nbqrmtqcmcvpt89sgv","type":"come","number":null,"faces":null,"amount":10,"commission":0,"call":null,"progress":null,"working":true,"toWin":10,"removable":true}}]');
INSERT INTO public."Action" VALUES ('gam_01mbbt56xns8qkyh8r8h99cbyy', 15, 1798914087970, '[{"type":"betPlaced","bet":{"id":"bet_9","playerId":"plr_01mbbt56sb1bnrpmmbyc742fn3","type":"dontPassOdds","number":6,"faces":null,"amount":24,"commission":0,"call":null,"progress":null,"working":true,"toWin":20,"removable":true}},{"type":"betPlaced","bet":{"id":"bet_10","playerId":"plr_01mbbt56sb1bnrpmmbyc742fn3","type":"buy","number":10,"faces":null,"amount":40,"commission":2,"call":"on","progress":null,"working":true,"toWin":78,"removable":true}}]');
INSERT INTO public."Action" VALUES ('gam_01mbbt56xns8qkyh8r8h99cbyy', 17, 1798914087980, '[{"type":"drawn","draw":2,"sides":6,"serverSeed":"5a5fe0f6439f3d705a04d3339988eeacdab5bf9d306b5ada4567a108966dec2a","clientSeeds":[],"nextCommitment":"f5f66f9638f23c8a8d4d551df596c553365f7d3e6720efc767b37e864d7d7e9b"},{"type":"rolled","playerId":"plr_01mbbt56nbqrmtqcmcvpt89sgv","dice":[1,3],"total":4,"outcome":"none","point":6,"nextShooterId":"plr_01mbbt56nbqrmtqcmcvpt89sgv","moves":[{"betId":"bet_8","number":4}],"settlements":[]}]');
INSERT INTO public."Action" VALUES ('gam_01mbbt56xns8qkyh8r8h99cbyy', 19, 1798914087988, '[{"type":"betPlaced","bet":{"id":"bet_11","playerId":"plr_01mbbt56nbqrmtqcmcvpt89sgv","type":"place","number":8,"faces":null,"amount":12,"commission":0,"call":null,"progress":null,"working":true,"toWin":14,"removable":true}},{"type":"betPlaced","bet":{"id":"bet_12","playerId":"plr_01mbbt56nbqrmtqcmcvpt89sgv","type":"big6","number":null,"faces":null,"amount":5,"commission":0,"call":null,"progress":null,"working":true,"toWin":5,"removable":true}}]');
INSERT INTO public."Action" VALUES ('gam_01mbbt56xns8qkyh8r8h99cbyy', 20, 1798914087999, '[{"type":"betChanged","bet":{"id":"bet_11","playerId":"plr_01mbbt56nbqrmtqcmcvpt89sgv","type":"place","number":8,"faces":null,"amount":18,"commission":0,"call":"off","progress":null,"working":false,"toWin":21,"removable":true}}]');
INSERT INTO public."Action" VALUES ('gam_01mbbt56xns8qkyh8r8h99cbyy', 21, 1798914088016, '[{"type":"betRemoved","bet":{"id":"bet_12","playerId":"plr_01mbbt56nbqrmtqcmcvpt89sgv","type":"big6","number":null,"faces":null,"amount":5,"commission":0,"call":null,"progress":null,"working":true,"toWin":5,"removable":true}}]');
INSERT INTO public."Action" VALUES ('gam_01mbbt572ypvjhpt834dw9kfjn', 4, 1798914088030, '[{"type":"created","gameId":"gam_01mbbt572ypvjhpt834dw9kfjn","commitment":"d1ba6f32b03684399c47f38710ac5fc2d82e10fe6555f235e6e8984e36bc8076","loaded":false},{"type":"joined","playerId":"plr_01mbbt56nbqrmtqcmcvpt89sgv"},{"type":"joined","playerId":"plr_01mbbt56tqg2sxknktcsvpdcdg"},{"type":"joined","playerId":"plr_01mbbt5731pzensa8q1he94408"}]');
INSERT INTO public."Action" VALUES ('gam_01mbbt572ypvjhpt834dw9kfjn', 7, 1798914088060, '[{"type":"roundStarted","index":1,"goal":"highest","stake":7},{"type":"drawn","draw":1,"sides":6,"serverSeed":"a9709bd82de90dc1ce99c5f986bf2194481064e855886200f65fc57b2e973b72","clientSeeds":[],"nextCommitment":"63d605a131195f9bc1538fe5d7705f929da83f11f9a21387ceaa4bf853fa1660"},{"type":"rolled","playerId":"plr_01mbbt56nbqrmtqcmcvpt89sgv","dice":[5,2,1]}]');
INSERT INTO public."Action" VALUES ('gam_01mbbt572ypvjhpt834dw9kfjn', 8, 1798914088075, '[{"type":"arranged","playerId":"plr_01mbbt56nbqrmtqcmcvpt89sgv","number":521,"best":521,"byHand":true}]');
INSERT INTO public."Action" VALUES ('gam_01mbbt572ypvjhpt834dw9kfjn', 10, 1798914088110, '[{"type":"drawn","draw":2,"sides":6,"serverSeed":"72be6955b42e45d3d472c2626540681d79d46bdb938c5f3c46978c412855b1c0","clientSeeds":["mine"],"nextCommitment":"9489926a27de85245d10f00b425c731fb6729f794ac2c66b75c3c7852942bd9f"},{"type":"rolled","playerId":"plr_01mbbt56tqg2sxknktcsvpdcdg","dice":[2,5,6]}]');
INSERT INTO public."Action" VALUES ('gam_01mbbt572ypvjhpt834dw9kfjn', 11, 1798914088119, '[{"type":"arranged","playerId":"plr_01mbbt56tqg2sxknktcsvpdcdg","number":256,"best":652,"byHand":true}]');
INSERT INTO public."Action" VALUES ('gam_01mbbt572ypvjhpt834dw9kfjn', 13, 1798914088128, '[{"type":"drawn","draw":3,"sides":6,"serverSeed":"9ebaa789d365f6ce36f09a1284aa3731b5dd66b4dc25aad975beef6cba91aa99","clientSeeds":["mine"],"nextCommitment":"45c5f2a5af4fcf95693353f847c3edee564c6b024ee9fbb756c3bd7774370b1a"},{"type":"rolled","playerId":"plr_01mbbt5731pzensa8q1he94408","dice":[2,1,2]}]');
INSERT INTO public."Action" VALUES ('gam_01mbbt572ypvjhpt834dw9kfjn', 18, 1798914088136, '[{"type":"arranged","playerId":"plr_01mbbt5731pzensa8q1he94408","number":212,"best":221,"byHand":true},{"type":"drawn","draw":4,"sides":6,"serverSeed":"2a8ee65befb512cc017103b2984ced426e52cd990f24491b74a47ea33be8e75f","clientSeeds":[],"nextCommitment":"0f037c14ff2ea27597e65f56691cc070570285e1fe669bb1bf12c88de935340c"},{"type":"rolled","playerId":"computer","dice":[1,3,2]},{"type":"arranged","playerId":"computer","number":321,"best":321,"byHand":false},{"type":"roundEnded","index":1,"playerIds":["plr_01mbbt56nbqrmtqcmcvpt89sgv","plr_01mbbt56tqg2sxknktcsvpdcdg","plr_01mbbt5731pzensa8q1he94408","computer"],"winners":["plr_01mbbt56nbqrmtqcmcvpt89sgv"],"prize":28,"points":[{"playerId":"plr_01mbbt56nbqrmtqcmcvpt89sgv","points":1},{"playerId":"plr_01mbbt56tqg2sxknktcsvpdcdg","points":0},{"playerId":"plr_01mbbt5731pzensa8q1he94408","points":0},{"playerId":"computer","points":0}]}]');
INSERT INTO public."Action" VALUES ('gam_01mbbt572ypvjhpt834dw9kfjn', 19, 1798914088149, '[{"type":"rulesChanged","rules":{"dice":2,"sides":6,"goal":"lowest","arrange":"manual","ties":"reroll","computer":true,"rounds":null,"stake":7}}]');
INSERT INTO public."Action" VALUES ('gam_01mbbt572ypvjhpt834dw9kfjn', 22, 1798914088163, '[{"type":"roundStarted","index":2,"goal":"lowest","stake":7},{"type":"drawn","draw":5,"sides":6,"serverSeed":"27c1e6af0a7e48d4b8427fd894d29dce91392c6810d737d0a73a71bba2f04f3a","clientSeeds":[],"nextCommitment":"21ba0344cf35bf6deb706907d09a24fb22e4e161a6081f3e1076db0d8cfa69b4"},{"type":"rolled","playerId":"plr_01mbbt56nbqrmtqcmcvpt89sgv","dice":[3,5]}]');
INSERT INTO public."Action" VALUES ('gam_01mbbt577j8w77as6g6103nvjv', 2, 1798914088178, '[{"type":"created","gameId":"gam_01mbbt577j8w77as6g6103nvjv","commitment":"e98a09a26ae7cd1fb48a5d2090748860673eb48842de063878fb1fa3d38cccc8","loaded":false},{"type":"joined","playerId":"plr_01mbbt56sb1bnrpmmbyc742fn3"}]');
INSERT INTO public."Action" VALUES ('gam_01mbbt577j8w77as6g6103nvjv', 5, 1798914088189, '[{"type":"betPlaced","bet":{"id":"bet_1","playerId":"plr_01mbbt56sb1bnrpmmbyc742fn3","type":"pass","number":null,"faces":null,"amount":10,"commission":0,"call":null,"progress":null,"working":true,"toWin":10,"removable":true}},{"type":"drawn","draw":1,"sides":6,"serverSeed":"5fded66d4ac97003159c2bb823e1799c8120a557e387758d426c75fd5b7b69c8","clientSeeds":["s10"],"nextCommitment":"3bdc4d74a4df16d3cf23e727e66bfce2c28c54c218541474fd6b05d21e4eccb8"},{"type":"rolled","playerId":"plr_01mbbt56sb1bnrpmmbyc742fn3","dice":[6,1],"total":7,"outcome":"natural","point":null,"nextShooterId":"plr_01mbbt56sb1bnrpmmbyc742fn3","moves":[],"settlements":[{"betId":"bet_1","playerId":"plr_01mbbt56sb1bnrpmmbyc742fn3","type":"pass","number":null,"faces":null,"amount":10,"outcome":"win","net":10,"staysUp":false}]}]');
INSERT INTO public."Action" VALUES ('gam_01mbbt577j8w77as6g6103nvjv', 8, 1798914088208, '[{"type":"betPlaced","bet":{"id":"bet_2","playerId":"plr_01mbbt56sb1bnrpmmbyc742fn3","type":"pass","number":null,"faces":null,"amount":25,"commission":0,"call":null,"progress":null,"working":true,"toWin":25,"removable":true}},{"type":"drawn","draw":2,"sides":6,"serverSeed":"3c0408c0a6878cd8d8606cfd68f4c051b0ec9b4c843dd7657379066c3bd036af","clientSeeds":["s25"],"nextCommitment":"3358c05ff710afc80f2e50877adb7044b173d6f0edc0ac2f325a9987c2078011"},{"type":"rolled","playerId":"plr_01mbbt56sb1bnrpmmbyc742fn3","dice":[5,6],"total":11,"outcome":"natural","point":null,"nextShooterId":"plr_01mbbt56sb1bnrpmmbyc742fn3","moves":[],"settlements":[{"betId":"bet_2","playerId":"plr_01mbbt56sb1bnrpmmbyc742fn3","type":"pass","number":null,"faces":null,"amount":25,"outcome":"win","net":25,"staysUp":false}]}]');
INSERT INTO public."Action" VALUES ('gam_01mbbt578tz7y3c64xqhkns1rw', 2, 1798914088219, '[{"type":"created","gameId":"gam_01mbbt578tz7y3c64xqhkns1rw","commitment":"fa7e822e3508ca7ba84908e4d511749a692296fa6c0d853b27bd9c41808ff2a0","loaded":false},{"type":"joined","playerId":"plr_01mbbt56vnr43ty2gz60w5mchz"}]');
INSERT INTO public."Action" VALUES ('gam_01mbbt578tz7y3c64xqhkns1rw', 9, 1798914088241, '[{"type":"roundStarted","index":1,"goal":"highest","stake":0},{"type":"drawn","draw":1,"sides":6,"serverSeed":"f81e07fe5a62912deb3c0fd4df589b5d530ee55d98bac9ef91403074e2441140","clientSeeds":[],"nextCommitment":"ecdbb4cfb9f7b2ec7293da6568a83283a0ad4c9d8df1c7447e1ab9c42a8b773d"},{"type":"rolled","playerId":"plr_01mbbt56vnr43ty2gz60w5mchz","dice":[1,3]},{"type":"arranged","playerId":"plr_01mbbt56vnr43ty2gz60w5mchz","number":31,"best":31,"byHand":false},{"type":"rolled","playerId":"computer","dice":[1,2]},{"type":"arranged","playerId":"computer","number":21,"best":21,"byHand":false},{"type":"roundEnded","index":1,"playerIds":["plr_01mbbt56vnr43ty2gz60w5mchz","computer"],"winners":["plr_01mbbt56vnr43ty2gz60w5mchz"],"prize":0,"points":[{"playerId":"plr_01mbbt56vnr43ty2gz60w5mchz","points":1},{"playerId":"computer","points":0}]}]');
INSERT INTO public."Action" VALUES ('gam_01mbbt578tz7y3c64xqhkns1rw', 10, 1798914088250, '[{"type":"joined","playerId":"plr_01mbbt56sb1bnrpmmbyc742fn3"}]');
INSERT INTO public."Action" VALUES ('gam_01mbbt578tz7y3c64xqhkns1rw', 11, 1798914088265, '[{"type":"left","playerId":"plr_01mbbt56sb1bnrpmmbyc742fn3","reason":"removed"}]');
INSERT INTO public."Action" VALUES ('gam_01mbbt578tz7y3c64xqhkns1rw', 12, 1798914088275, '[{"type":"ended","reason":"quit"}]');


--
-- Data for Name: Entry; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."Entry" VALUES ('acc_01mbbt56w4q6ahn5ken7xcd4eg', 1, 1798914087812, 'opening', NULL, NULL, 500, 0, 500, 0);
INSERT INTO public."Entry" VALUES ('acc_01mbbt56w4q6ahn5ken7xcd4eg', 2, 1798914087830, 'adjustment', NULL, 'Daily coins', 25, 0, 525, 0);
INSERT INTO public."Entry" VALUES ('acc_01mbbt56x1nk5j7x4j7hz82wb5', 1, 1798914087841, 'opening', NULL, NULL, 5000000000, 0, 5000000000, 0);
INSERT INTO public."Entry" VALUES ('acc_01mbbt56xqdcnrpvmbxaeh8p7q', 1, 1798914087863, 'opening', NULL, NULL, 1000, 0, 1000, 0);
INSERT INTO public."Entry" VALUES ('acc_01mbbt56xqdcnrpvmbxaeh8p7q', 2, 1798914087919, 'game', 'gam_01mbbt56xns8qkyh8r8h99cbyy', NULL, -20, 20, 980, 20);
INSERT INTO public."Entry" VALUES ('acc_01mbbt56x1nk5j7x4j7hz82wb5', 2, 1798914087935, 'game', 'gam_01mbbt56xns8qkyh8r8h99cbyy', NULL, -22, 22, 4999999978, 22);
INSERT INTO public."Entry" VALUES ('acc_01mbbt56xqdcnrpvmbxaeh8p7q', 3, 1798914087947, 'game', 'gam_01mbbt56xns8qkyh8r8h99cbyy', NULL, 30, 0, 1010, 20);
INSERT INTO public."Entry" VALUES ('acc_01mbbt56xqdcnrpvmbxaeh8p7q', 4, 1798914087961, 'game', 'gam_01mbbt56xns8qkyh8r8h99cbyy', NULL, -30, 30, 980, 50);
INSERT INTO public."Entry" VALUES ('acc_01mbbt56x1nk5j7x4j7hz82wb5', 3, 1798914087970, 'game', 'gam_01mbbt56xns8qkyh8r8h99cbyy', NULL, -66, 66, 4999999912, 88);
INSERT INTO public."Entry" VALUES ('acc_01mbbt56xqdcnrpvmbxaeh8p7q', 5, 1798914087988, 'game', 'gam_01mbbt56xns8qkyh8r8h99cbyy', NULL, -17, 17, 963, 67);
INSERT INTO public."Entry" VALUES ('acc_01mbbt56xqdcnrpvmbxaeh8p7q', 6, 1798914087999, 'game', 'gam_01mbbt56xns8qkyh8r8h99cbyy', NULL, -6, 6, 957, 73);
INSERT INTO public."Entry" VALUES ('acc_01mbbt56xqdcnrpvmbxaeh8p7q', 7, 1798914088016, 'game', 'gam_01mbbt56xns8qkyh8r8h99cbyy', NULL, 5, -5, 962, 68);
INSERT INTO public."Entry" VALUES ('acc_01mbbt5732a7kh4hzj3y53zmq2', 1, 1798914088034, 'opening', NULL, NULL, 1000, 0, 1000, 0);
INSERT INTO public."Entry" VALUES ('acc_01mbbt56xqdcnrpvmbxaeh8p7q', 8, 1798914088060, 'game', 'gam_01mbbt572ypvjhpt834dw9kfjn', NULL, -7, 7, 955, 75);
INSERT INTO public."Entry" VALUES ('acc_01mbbt56w4q6ahn5ken7xcd4eg', 3, 1798914088060, 'game', 'gam_01mbbt572ypvjhpt834dw9kfjn', NULL, -7, 7, 518, 7);
INSERT INTO public."Entry" VALUES ('acc_01mbbt5732a7kh4hzj3y53zmq2', 2, 1798914088060, 'game', 'gam_01mbbt572ypvjhpt834dw9kfjn', NULL, -7, 7, 993, 7);
INSERT INTO public."Entry" VALUES ('acc_01mbbt56xqdcnrpvmbxaeh8p7q', 9, 1798914088136, 'game', 'gam_01mbbt572ypvjhpt834dw9kfjn', NULL, 28, -7, 983, 68);
INSERT INTO public."Entry" VALUES ('acc_01mbbt56w4q6ahn5ken7xcd4eg', 4, 1798914088136, 'game', 'gam_01mbbt572ypvjhpt834dw9kfjn', NULL, 0, -7, 518, 0);
INSERT INTO public."Entry" VALUES ('acc_01mbbt5732a7kh4hzj3y53zmq2', 3, 1798914088136, 'game', 'gam_01mbbt572ypvjhpt834dw9kfjn', NULL, 0, -7, 993, 0);
INSERT INTO public."Entry" VALUES ('acc_01mbbt56xqdcnrpvmbxaeh8p7q', 10, 1798914088163, 'game', 'gam_01mbbt572ypvjhpt834dw9kfjn', NULL, -7, 7, 976, 75);
INSERT INTO public."Entry" VALUES ('acc_01mbbt56w4q6ahn5ken7xcd4eg', 5, 1798914088163, 'game', 'gam_01mbbt572ypvjhpt834dw9kfjn', NULL, -7, 7, 511, 7);
INSERT INTO public."Entry" VALUES ('acc_01mbbt5732a7kh4hzj3y53zmq2', 4, 1798914088163, 'game', 'gam_01mbbt572ypvjhpt834dw9kfjn', NULL, -7, 7, 986, 7);
INSERT INTO public."Entry" VALUES ('acc_01mbbt56x1nk5j7x4j7hz82wb5', 4, 1798914088189, 'game', 'gam_01mbbt577j8w77as6g6103nvjv', NULL, 10, 0, 4999999922, 88);
INSERT INTO public."Entry" VALUES ('acc_01mbbt56x1nk5j7x4j7hz82wb5', 5, 1798914088208, 'game', 'gam_01mbbt577j8w77as6g6103nvjv', NULL, 25, 0, 4999999947, 88);


--
-- Data for Name: FormerName; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."FormerName" VALUES ('plr_01mbbt56tqg2sxknktcsvpdcdg', 0, 'Cleo', 1799000548287);
INSERT INTO public."FormerName" VALUES ('plr_01mbbt56nbqrmtqcmcvpt89sgv', 0, 'Ana', 1799000548298);


--
-- Data for Name: Game; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."Game" VALUES ('gam_01mbbt577j8w77as6g6103nvjv', 'craps', 'open', 'private', '35XYDXFRBS', NULL, 'plr_01mbbt56sb1bnrpmmbyc742fn3', 'acc_01mbbt56x1nk5j7x4j7hz82wb5', '{"game":{"id":"gam_01mbbt577j8w77as6g6103nvjv","type":"craps","name":null,"externalId":null,"status":"open","endReason":null,"version":8,"hostId":"plr_01mbbt56sb1bnrpmmbyc742fn3","hostManagerId":null,"visibility":"private","maxSeats":14,"turnSeconds":null,"deadlineMs":null,"commitment":"3358c05ff710afc80f2e50877adb7044b173d6f0edc0ac2f325a9987c2078011","draws":2,"loaded":false,"inviteCode":"35XYDXFRBS","watchKey":"041obx4792o4CWIbeGYkSnPU","createdMs":1798914088178,"seats":[{"playerId":"plr_01mbbt56sb1bnrpmmbyc742fn3","managerId":null,"accountId":"acc_01mbbt56x1nk5j7x4j7hz82wb5","status":"seated","net":35,"barred":false}],"play":{"rules":{"variant":"classic","odds":"3-4-5","field2":2,"field12":3,"commission":"upFront","hardwaysOnComeOut":false,"minBet":1,"maxBet":1000000000,"betSeconds":0},"point":null,"rollCount":2,"lastRoll":{"dice":[5,6],"total":11,"outcome":"natural"},"betCount":2,"bets":[],"shooterId":"plr_01mbbt56sb1bnrpmmbyc742fn3","rollableMs":1798914088208}},"secrets":{"serverSeed":"0166e466daddb9718641a5867a54446fb5d129dcfbdff505730c1176b1211080","clientSeeds":[],"loadedDice":""}}');
INSERT INTO public."Game" VALUES ('gam_01mbbt56xns8qkyh8r8h99cbyy', 'craps', 'open', 'public', 'K737NPKYCC', 1798917687980, 'plr_01mbbt56nbqrmtqcmcvpt89sgv plr_01mbbt56sb1bnrpmmbyc742fn3', 'acc_01mbbt56xqdcnrpvmbxaeh8p7q acc_01mbbt56x1nk5j7x4j7hz82wb5', '{"game":{"id":"gam_01mbbt56xns8qkyh8r8h99cbyy","type":"craps","name":"Friday night","externalId":"table-1","status":"open","endReason":null,"version":21,"hostId":"plr_01mbbt56nbqrmtqcmcvpt89sgv","hostManagerId":null,"visibility":"public","maxSeats":14,"turnSeconds":3600,"deadlineMs":1798917687980,"commitment":"f5f66f9638f23c8a8d4d551df596c553365f7d3e6720efc767b37e864d7d7e9b","draws":2,"loaded":true,"inviteCode":"K737NPKYCC","watchKey":"YSAG1WU9BdPM5i0nIOagUVP4","createdMs":1798914087861,"seats":[{"playerId":"plr_01mbbt56nbqrmtqcmcvpt89sgv","managerId":null,"accountId":"acc_01mbbt56xqdcnrpvmbxaeh8p7q","status":"seated","net":30,"barred":false},{"playerId":"plr_01mbbt56sb1bnrpmmbyc742fn3","managerId":null,"accountId":"acc_01mbbt56x1nk5j7x4j7hz82wb5","status":"seated","net":0,"barred":false}],"play":{"rules":{"variant":"classic","odds":2,"field2":2,"field12":2,"commission":"upFront","hardwaysOnComeOut":false,"minBet":2,"maxBet":1000000000,"betSeconds":0},"point":6,"rollCount":2,"lastRoll":{"dice":[1,3],"total":4,"outcome":"none"},"betCount":12,"bets":[{"id":"bet_1","playerId":"plr_01mbbt56nbqrmtqcmcvpt89sgv","type":"pass","number":null,"faces":null,"amount":10,"commission":0,"call":null,"progress":null,"started":true},{"id":"bet_2","playerId":"plr_01mbbt56nbqrmtqcmcvpt89sgv","type":"fire","number":null,"faces":null,"amount":5,"commission":0,"call":null,"progress":[],"started":true},{"id":"bet_3","playerId":"plr_01mbbt56nbqrmtqcmcvpt89sgv","type":"small","number":null,"faces":null,"amount":5,"commission":0,"call":null,"progress":[4,6],"started":true},{"id":"bet_4","playerId":"plr_01mbbt56sb1bnrpmmbyc742fn3","type":"dontPass","number":null,"faces":null,"amount":20,"commission":0,"call":null,"progress":null,"started":true},{"id":"bet_5","playerId":"plr_01mbbt56sb1bnrpmmbyc742fn3","type":"repeater","number":4,"faces":null,"amount":2,"commission":0,"call":null,"progress":[4],"started":true},{"id":"bet_7","playerId":"plr_01mbbt56nbqrmtqcmcvpt89sgv","type":"passOdds","number":6,"faces":null,"amount":20,"commission":0,"call":null,"progress":null,"started":true},{"id":"bet_8","playerId":"plr_01mbbt56nbqrmtqcmcvpt89sgv","type":"come","number":4,"faces":null,"amount":10,"commission":0,"call":null,"progress":null,"started":true},{"id":"bet_9","playerId":"plr_01mbbt56sb1bnrpmmbyc742fn3","type":"dontPassOdds","number":6,"faces":null,"amount":24,"commission":0,"call":null,"progress":null,"started":true},{"id":"bet_10","playerId":"plr_01mbbt56sb1bnrpmmbyc742fn3","type":"buy","number":10,"faces":null,"amount":40,"commission":2,"call":"on","progress":null,"started":true},{"id":"bet_11","playerId":"plr_01mbbt56nbqrmtqcmcvpt89sgv","type":"place","number":8,"faces":null,"amount":18,"commission":0,"call":"off","progress":null,"started":false}],"shooterId":"plr_01mbbt56nbqrmtqcmcvpt89sgv","rollableMs":1798914087980}},"secrets":{"serverSeed":"7f7883e78bcdd9a2ce01f6fb68d6d7cb98e6e0856dad7d08116d3a08cbd9d5bc","clientSeeds":[{"callerId":"plr_01mbbt56nbqrmtqcmcvpt89sgv","seed":"waiting"}],"loadedDice":"334534"}}');
INSERT INTO public."Game" VALUES ('gam_01mbbt578tz7y3c64xqhkns1rw', 'beat-that', 'ended', 'private', 'ESJ9JZUE9H', NULL, 'plr_01mbbt56vnr43ty2gz60w5mchz plr_01mbbt56sb1bnrpmmbyc742fn3', '', '{"game":{"id":"gam_01mbbt578tz7y3c64xqhkns1rw","type":"beat-that","name":null,"externalId":null,"status":"ended","endReason":"quit","version":12,"hostId":"plr_01mbbt56nbqrmtqcmcvpt89sgv","hostManagerId":null,"visibility":"private","maxSeats":3,"turnSeconds":120,"deadlineMs":null,"commitment":"ecdbb4cfb9f7b2ec7293da6568a83283a0ad4c9d8df1c7447e1ab9c42a8b773d","draws":1,"loaded":false,"inviteCode":"ESJ9JZUE9H","watchKey":"RJRp-onO03baGdxdsWn-9wvF","createdMs":1798914088219,"seats":[{"playerId":"plr_01mbbt56vnr43ty2gz60w5mchz","managerId":"plr_01mbbt56nbqrmtqcmcvpt89sgv","accountId":null,"status":"seated","net":0,"barred":false},{"playerId":"plr_01mbbt56sb1bnrpmmbyc742fn3","managerId":null,"accountId":null,"status":"left","net":0,"barred":true}],"play":{"rules":{"dice":2,"sides":6,"goal":"highest","arrange":"auto","ties":"share","computer":true,"rounds":null,"stake":0},"round":{"index":1,"playerIds":["plr_01mbbt56vnr43ty2gz60w5mchz","computer"],"waiting":[],"turns":[{"playerId":"plr_01mbbt56vnr43ty2gz60w5mchz","dice":[1,3],"number":31,"best":31},{"playerId":"computer","dice":[1,2],"number":21,"best":21}],"toBeat":31,"ahead":["plr_01mbbt56vnr43ty2gz60w5mchz"],"idle":[]},"points":{"plr_01mbbt56vnr43ty2gz60w5mchz":1},"computerNet":0}},"secrets":{"serverSeed":"61ee5e547422740fb5595a0eec7917c2320d287fa55440c38903cd2fb6e1d864","clientSeeds":[],"loadedDice":""}}');
INSERT INTO public."Game" VALUES ('gam_01mbbt572ypvjhpt834dw9kfjn', 'beat-that', 'open', 'private', 'UEZNE4Q238', NULL, 'plr_01mbbt56nbqrmtqcmcvpt89sgv plr_01mbbt56tqg2sxknktcsvpdcdg plr_01mbbt5731pzensa8q1he94408', 'acc_01mbbt56xqdcnrpvmbxaeh8p7q acc_01mbbt56w4q6ahn5ken7xcd4eg acc_01mbbt5732a7kh4hzj3y53zmq2', '{"game":{"id":"gam_01mbbt572ypvjhpt834dw9kfjn","type":"beat-that","name":null,"externalId":null,"status":"open","endReason":null,"version":22,"hostId":"plr_01mbbt56nbqrmtqcmcvpt89sgv","hostManagerId":null,"visibility":"private","maxSeats":40,"turnSeconds":null,"deadlineMs":null,"commitment":"21ba0344cf35bf6deb706907d09a24fb22e4e161a6081f3e1076db0d8cfa69b4","draws":5,"loaded":false,"inviteCode":"UEZNE4Q238","watchKey":"4JQGedZXqRLWgBq3GPYYn5ni","createdMs":1798914088030,"seats":[{"playerId":"plr_01mbbt56nbqrmtqcmcvpt89sgv","managerId":null,"accountId":"acc_01mbbt56xqdcnrpvmbxaeh8p7q","status":"seated","net":21,"barred":false},{"playerId":"plr_01mbbt56tqg2sxknktcsvpdcdg","managerId":"plr_01mbbt56nbqrmtqcmcvpt89sgv","accountId":"acc_01mbbt56w4q6ahn5ken7xcd4eg","status":"seated","net":-7,"barred":false},{"playerId":"plr_01mbbt5731pzensa8q1he94408","managerId":"plr_01mbbt56nbqrmtqcmcvpt89sgv","accountId":"acc_01mbbt5732a7kh4hzj3y53zmq2","status":"seated","net":-7,"barred":false}],"play":{"rules":{"dice":2,"sides":6,"goal":"lowest","arrange":"manual","ties":"reroll","computer":true,"rounds":null,"stake":7},"round":{"index":2,"playerIds":["plr_01mbbt56nbqrmtqcmcvpt89sgv","plr_01mbbt56tqg2sxknktcsvpdcdg","plr_01mbbt5731pzensa8q1he94408","computer"],"waiting":["plr_01mbbt56nbqrmtqcmcvpt89sgv","plr_01mbbt56tqg2sxknktcsvpdcdg","plr_01mbbt5731pzensa8q1he94408","computer"],"turns":[{"playerId":"plr_01mbbt56nbqrmtqcmcvpt89sgv","dice":[3,5],"number":null,"best":null}],"toBeat":null,"ahead":[],"idle":[]},"points":{"plr_01mbbt56nbqrmtqcmcvpt89sgv":1},"computerNet":-7}},"secrets":{"serverSeed":"de830b2e6e54cec400373b8b3db0da574d7d6ef5c412a3c587433532132f02fe","clientSeeds":[],"loadedDice":""}}');


--
-- Data for Name: Member; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."Member" VALUES ('plr_01mbbt56nbqrmtqcmcvpt89sgv', 'gam_01mbbt56xns8qkyh8r8h99cbyy', 'craps', 'open', 'public', 'table-1', true, true);
INSERT INTO public."Member" VALUES ('plr_01mbbt56sb1bnrpmmbyc742fn3', 'gam_01mbbt56xns8qkyh8r8h99cbyy', 'craps', 'open', 'public', 'table-1', false, true);
INSERT INTO public."Member" VALUES ('plr_01mbbt56nbqrmtqcmcvpt89sgv', 'gam_01mbbt572ypvjhpt834dw9kfjn', 'beat-that', 'open', 'private', NULL, true, true);
INSERT INTO public."Member" VALUES ('plr_01mbbt56tqg2sxknktcsvpdcdg', 'gam_01mbbt572ypvjhpt834dw9kfjn', 'beat-that', 'open', 'private', NULL, false, true);
INSERT INTO public."Member" VALUES ('plr_01mbbt5731pzensa8q1he94408', 'gam_01mbbt572ypvjhpt834dw9kfjn', 'beat-that', 'open', 'private', NULL, false, true);
INSERT INTO public."Member" VALUES ('plr_01mbbt56sb1bnrpmmbyc742fn3', 'gam_01mbbt577j8w77as6g6103nvjv', 'craps', 'open', 'private', NULL, true, true);
INSERT INTO public."Member" VALUES ('plr_01mbbt56nbqrmtqcmcvpt89sgv', 'gam_01mbbt578tz7y3c64xqhkns1rw', 'beat-that', 'ended', 'private', NULL, true, false);
INSERT INTO public."Member" VALUES ('plr_01mbbt56vnr43ty2gz60w5mchz', 'gam_01mbbt578tz7y3c64xqhkns1rw', 'beat-that', 'ended', 'private', NULL, false, true);


--
-- Data for Name: Player; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."Player" VALUES ('plr_01mbbt56sb1bnrpmmbyc742fn3', 'Ben', 0, NULL, NULL, NULL, 0, false, 1798914087723);
INSERT INTO public."Player" VALUES ('plr_01mbbt5731pzensa8q1he94408', 'Dev', 0, 'plr_01mbbt56nbqrmtqcmcvpt89sgv', NULL, NULL, 0, false, 1798914088033);
INSERT INTO public."Player" VALUES ('plr_01mbbt56tqg2sxknktcsvpdcdg', 'Clémence 🎲', 1, 'plr_01mbbt56nbqrmtqcmcvpt89sgv', 'pupil-1', 'Blue', 0, false, 1798914087767);
INSERT INTO public."Player" VALUES ('plr_01mbbt56vnr43ty2gz60w5mchz', 'Deleted player', 0, NULL, NULL, NULL, 0, true, 1798914087797);
INSERT INTO public."Player" VALUES ('plr_01mbbt56nbqrmtqcmcvpt89sgv', 'Ana Maria', 1, NULL, NULL, NULL, 2, false, 1798914087595);


--
-- Data for Name: Stat; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."Stat" VALUES ('plr_01mbbt5731pzensa8q1he94408', 'craps.net', 0, 'plr_01mbbt56nbqrmtqcmcvpt89sgv', NULL);
INSERT INTO public."Stat" VALUES ('plr_01mbbt56nbqrmtqcmcvpt89sgv', 'beatThat.arranged', 1, NULL, NULL);
INSERT INTO public."Stat" VALUES ('plr_01mbbt56nbqrmtqcmcvpt89sgv', 'beatThat.arrangedBest', 1, NULL, NULL);
INSERT INTO public."Stat" VALUES ('plr_01mbbt56tqg2sxknktcsvpdcdg', 'beatThat.arranged', 1, NULL, NULL);
INSERT INTO public."Stat" VALUES ('plr_01mbbt56nbqrmtqcmcvpt89sgv', 'beatThat.points', 1, '', NULL);
INSERT INTO public."Stat" VALUES ('plr_01mbbt56nbqrmtqcmcvpt89sgv', 'beatThat.rounds', 1, NULL, NULL);
INSERT INTO public."Stat" VALUES ('plr_01mbbt56tqg2sxknktcsvpdcdg', 'beatThat.rounds', 1, NULL, NULL);
INSERT INTO public."Stat" VALUES ('plr_01mbbt5731pzensa8q1he94408', 'beatThat.arranged', 1, NULL, NULL);
INSERT INTO public."Stat" VALUES ('plr_01mbbt5731pzensa8q1he94408', 'beatThat.points', 0, 'plr_01mbbt56nbqrmtqcmcvpt89sgv', NULL);
INSERT INTO public."Stat" VALUES ('plr_01mbbt5731pzensa8q1he94408', 'beatThat.rounds', 1, NULL, NULL);
INSERT INTO public."Stat" VALUES ('plr_01mbbt56sb1bnrpmmbyc742fn3', 'craps.net', 35, '', NULL);
INSERT INTO public."Stat" VALUES ('plr_01mbbt56sb1bnrpmmbyc742fn3', 'craps.wagered', 35, NULL, NULL);
INSERT INTO public."Stat" VALUES ('plr_01mbbt56tqg2sxknktcsvpdcdg', 'beatThat.points', 0, 'plr_01mbbt56nbqrmtqcmcvpt89sgv', 'Blue');
INSERT INTO public."Stat" VALUES ('plr_01mbbt56tqg2sxknktcsvpdcdg', 'craps.net', 0, 'plr_01mbbt56nbqrmtqcmcvpt89sgv', 'Blue');
INSERT INTO public."Stat" VALUES ('plr_01mbbt56vnr43ty2gz60w5mchz', 'craps.net', 0, NULL, NULL);
INSERT INTO public."Stat" VALUES ('plr_01mbbt56vnr43ty2gz60w5mchz', 'beatThat.points', 1, NULL, NULL);
INSERT INTO public."Stat" VALUES ('plr_01mbbt56vnr43ty2gz60w5mchz', 'beatThat.rounds', 1, NULL, NULL);


--
-- Data for Name: StoredAnswer; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."StoredAnswer" VALUES ('sW-XLL9E56Hz3yiCY2icFw', 'FojS3v0vJtlcbT3C2qcQtO', 1799000487783, '\x558c310ec2301004ffb2b58b8004854b9e10d1a34b7c3256c8d99c2f095294bf23020ddd8c76b42b52804779e8ad398c5d67a7b33de3b1be0619acaf73097d8870101ab9e539d59405be71889aa7028f96031caa9155f8151d935def641fd63c49a87b5d7212fb22a992440e7f72e16af0cde6d02b95fd69a1c8facb84f775dbde');
INSERT INTO public."StoredAnswer" VALUES ('Z7nYUOLG8FTYyYOuIGPwn0', 'Q6-a8EDYw-27AdeDornENI', 1799000487803, '\x558c3b0e83301005eff26a17ce070a9739024a1f2d78652c0563ad175040dc3d0a49936e466ff436440f87fc94873d0d6dab553d27b95ef4750e6b6d976ae8fa150689066e788e258e09ce1a0419a70c87863d0c8a9216b80d2d93de7bd20fcb38255f8e3a8f31e91749845260ff27372e0a6777834e281f4f0b05965f96f858f7fd0d');
INSERT INTO public."StoredAnswer" VALUES ('ywhwiMsP-Ro5l0jR0Jibmi', '5mTdYW_H9_OP4Xg8ythfx8', 1799000487817, '\x3dca4b0ec2201000d0bbcc9a0534f4c70d5c987803330c93da80630ba4b631dedd74e35bbf0fcc011c20d15d9ba7f7b5edde76edf0216d64e9770a962750b0243c385fcebba4fcbf759d9ab2478995cab6040ae7f5985088c1b55a2b98e596f000a7156c9ccbfc1270460165c6cae15ac0997e1c4663f5d00fa6f9fe00');
INSERT INTO public."StoredAnswer" VALUES ('QWFiQ9LvdL2atAuHkgEJ8E', 'm5vn6VnyTQvN7_teh2yvSH', 1799000487830, '\x3dca410e83201000c0bfec99031011e5073d34e90f9a65d95823a508c46a9afebdf1d239cf07e6000e90e82ed5d3fb66fa77b7f6f84866e164770a1d4f2020473cb85cce9b63f9dfb64ebaee4b5a1ad52d070ae7f51831118333da0898d32de2014e0ad8b8d4f995c0690154181b876b05a7ec388caa93831d94fefe00');
INSERT INTO public."StoredAnswer" VALUES ('Fm5BehMpoKnBoKyAftzFpZ', 'mwQc5Q7Asep9r1fbKPquqW', 1799000487844, '\x3dca410ec2201005d0bbfc350ba682506ee0c2a437300cc5d84ab1a18d168d77372ef4addf0b430f071fc249d2c4bceafd46f9aa47b3a9d15c9eb679b086c09c7c8de5f0bd732affbb30712ef334710d4635e7bc8300fbe47388705afe080cb94bbec249817b2ccb70cb7024104af46bec8f0b1c99d6b6a4a43556d1fb03');
INSERT INTO public."StoredAnswer" VALUES ('4Q_tpqNgIGvHwHEZhBtEzs', 'ezqVCOIQr9HqISLaStHASP', 1799000487870, '\x95914b6fdb301084ffcb9ef740bdacc7ad31d02208521b0dd222308c6249ae6da1142993946bc1f07f2f6435f535e569802539dfcc6e604fdd4f917452c66271b6a13afe1a0f95af0e75ade438026ec0f56c01ed600ca6982d84983530d5225bb0560b994b99089d9629cb525259914a8ba2280b569c57f94ed4bae49d4c3222127921459567750128109ecaacfcba7e7a5b2e01e1ede5d397e4c76bfda0d7cf452bece38af6afdfd739e0e602bda191fda386067ae3ff315b79f45d3caa4e9dfa58d5617f02848e2cede7cb332b29e5061b6faf49a97be2a356d6f7a74e9e890f555f1e0121448a4380060253640d08962334024192f7aca1d991097cdde205fc603840738113f9966c840694a1105a05084eeb004d8ab06bd9e8f42e93592bd7756d08adb3d0c0d07ff6ce46403890d7bf690c2bbb741daf86f8d710a16bedc384924e11cf379988f7832039beb0727672155784deb513d15c8177c62ca7126e490c85f8cd19f33e951cef43c93140b3d922848373f1a3ad4f0e240d3f87f9d7eb1637622aa9fd50edffb3604986ace2393e426bd786c61bfb89fd5c6882a0fc6d81134f52d6559de4a22aab4576ddfe01');
INSERT INTO public."StoredAnswer" VALUES ('QZ4rzhgK5puj3WoiscMiyD', 'HQdS2IKJhj-gGU4B1eiuxc', 1799000487903, '\x9592cb6edb301045ff65d65c907a9892768d81164190da689016816114c3872d257cc824ed580dfcef85aca6eea640ccd50566c839f70e57b045fb93322b442a674717abddcbd056a16aeb5a8a6100b202df6b07c4ed8d2139c967944e1a34d6349f692567a210825195f14c0b2e905728b3b22c79a9a52eaa62436bc5f546b01c1169510a5a15795d02a104ee78cebf2eef9ee67320f0f4f0e90bfbf158dfa8e57dd95177bbc0ede3f7650164f506bdc141875b050df426fc657662176cda492b0f7daaeab83d00018b0eb753f3c48a52fabd4be7db28e5c5f14e4917fa831547d46dd5f31d108809d33e42035163d20a08389da0a1040486a015341b34519fc87fa1a260c285de5a31485e641b975f05c5dc4bf9cc8fc5336f7f55d9ab28af805a9337087ba323346f70c0d0a14bd080341863278180572a429311d874daa8ec22d9a4a5b7b68bb1f30e1ad8f79f83770908b418d42b0e71e1e6deeac53efd1948c076ee6644c9468bc7b364f4fd10103a3d68e9dd38959e08f4be1b89a6088237663e8670766230a66fde98f7aad0e952143a4568566b02b1f53e7df42b8c1350187d1fa7574f6bb2a2848e31751f0afe9a150b34e8a486a6fc2780ce2d0d0e670f071da660190119ce8b1cb918afab9a15b4e255c14eebdf');
INSERT INTO public."StoredAnswer" VALUES ('2V5eNsNRSI0UqpNCNonJUL', '39lRuNtPXO1w2CRDI9uDki', 1799000487920, '\xb594cb6edb301045ff65d65c504f4ada35065a04411aa3415a0486110c29ca564252324939560dff7b413f126491360e50ad862fdc73af869cc102f5038d34e73ecb37c615aba77159d8625996828f23901974bd3440cca014c94992534a22561665c4f282955149406249935cd622e729e711ad63164bce38b202459c6519cba490699136b4ac996c789420224d334e8b3429332094c0154bd8f7e9d5fd640204ee6fbf7c8b7edd9517f5f43a6ba9b9bcc1c5ddcf690a64b6855ee128ed650d15f4cabec01bbeb2daaf8416ebde17a55bac818046838bc3e6bd014021bac1f8fd6914e2d5faaa16c6f66bcd37289745cf5640c079f483830a9c442f6b2060a4878a12e068adaca16a5039b923ef42391e71637badf928581a3726390b2a324fd923dba48f6cf9bb889f797606d49c6cc10e4a3aa8b6b046dba2f1508150e85c2b804057d70eaa9840d34a55c7af6574a845a775eb5cdb19a860e8bfdace7820b0445b3fe3e86ecca4d3f266f0474102ba351701250e1637fb32a2a78f0097fe568ace0455ba23d0776d203a44603ba5262184bd1385ceffe8943aad72e98f8bc97ee0a09a6da10d7971e91f22206775851f7b19f6a17321be4173694f520d8a10d9f1c7e8836a44dfc61186f88ad7db6e61a57b39e63c5affa63d5e50e3cfa136ad951f43cd3e483a9bff9533f91ca7d341ec7f83869965d7f98fc285e642aee4f511623727334ae8fc64f89f0fc139497054688484aa2c2881d64c158e50c594c05ada83d770b9ecfef606a2c36b9ad2821579b29bff01');
INSERT INTO public."StoredAnswer" VALUES ('YEc2VjeNmw0HpOzUYJLiUE', 'k2F2C2YGRdDBr9pv_2kIGf', 1799000487935, '\xbd955d6fda301486ffcbb9f68513129ce46e45da54555dd1aa6eaa10aa8e1d0369fd116c43c910ff7d321ffd90d60dd0345f1dc7b6cef3bec7c719c114f5034d34e721efaf8c2fe64fddac70c5ac2c05ef3a2023b0ad3440cc422952905e9f5292b0b22813d62f589994042496b4d797b5e8f38cf384d6294b25671c598122cdf39ce552c8acc826b4ac999cf0a4878834cb392db25e9903a104ae588f7d1d5edd0f0640e0fef6d397e4c75d79510faff3869acb1b9cde7d1f6640466b681576d25dd65041abdc0bbce173a7c35c68b16c4351fae91208683438dd6dde0a0014c22e4cd89e46215ea5cf6b615cbbd47c857256b46c0e047cc0b0f050819718640d048c0c5051021c9d93355413545e6ec887509e27dcb8566bde0996a513d33b092a314ff9235b658f6cf6b3489f797e02d498acc12d94f450ad6189ae4113a002a1d0fb4600015bd71eaa94c0a491aa4e5fc364170bab75e37d630d54b0683f3b6b021098a1ab9fb1f3376660b5bc59847d4202ba311711258d1257db30a1874180cb702b8535312bdd10686d1389761638abd4209ab055a2d0876f56a9c32a9761bf986f271eaad11a9ae81797e1210172d2ad085d2be33ef43edab7d05cba43aa098a68d9be307a9735a1efed88537cc56b9d9d3ae95f8ef9802ebcbb1e2fa8e979a893c6c9e350f3234947e33f72f6cee3f43a26fb9fa0d9c7a0bf6dbe3d686d4d181e5dfff49fd53f3f0fd7c93676bb7b839b7dc47abeaff1cbccda706cd163d32257f27a0fb119931125747c10fcd7b7ec1427382a3442429595bbc10a028d192aeca04a53024be97692a3036efb3846b0ddcf2aa3052bb26433fe05');
INSERT INTO public."StoredAnswer" VALUES ('4O_bacPIwh-yRwLBAsEKLS', 'ndcS0OMYxBjmjNU0xHA4Pf', 1799000487948, '\xad95db6edb300c86df85d7bab07cb6efb6001b8aa26bb0a21b8a2028a84312b7b2e448729a2cc8bb0f72d276c5962e2dea2bca10c58ffc456a02736c6f23da32e6b37cad5db9bcdf2c4a5b2eaa8ab3cd06c8044c273510dd2b452825491e4584165559d1222f8b2a2d08c4794293b8a4192b28631c1391892ccb4492575c3051513a434ca3a4c83896719a739e9525ca4872995219312094c0799114dfc6e737a31110b8b9faf495febcae3e8bf145d644faec12e7d73fc62990c9163a851b69cf04d4d029fb44afd9d2b67ec95bbeea7c59b9f90a08b4a871bedf3c6400c8b9e9b51fbc91f3e7dc97826bdbad5ab646b928bb6209049c47df3ba8c149f45200012d3dd4494480a1b552403d43e5e48e1ca5728c326dbbb6651b5ea4f14c276fa2a2fa3ebb2bd6e95db1f855c60f2c3b4ef517d4946cc1f64a3aa8b7b042dba0f6500357e85cc3818011c2411d1398355289f8d9a47b9b9bb66d9c6b8c861afaee8b35da0381055af1801b77a947a69597bd3f0424d036fa734089438aebc1a4d1e34780497f25b9d1216ab423d0992610e504ac516a142a003525a0d0f9ef46a9c02d1a2ea19ec4249d12f0c6a31a1c4cefb96965287638e44a7ad80d010ea7e4c3c2413dd94213aacaa4bfa540de7479fca61b22a073a1c87dcba47d546c863c14f6205f7b608f5e162d2c31e4b1dfd65933b7d23db9398f3608587bdb0f77e889347e1fe9acb1f234d2ec44d0c9f435cce47d98ae0db13e96337f15343d0efacf063d800aa3fdf864f5e38f523f7b1fad955d1808f60fdaf418eabbe50f3f16c6f853250f9d8d4cc90b07f5fed948a3e1d9d84dc92422d1f431f1ff0ee3b75c34860a75181c340a3dd9e8b1c2cd5ea195b4fba41302dc0e13f4255b9927bbe96f');
INSERT INTO public."StoredAnswer" VALUES ('lSqACUKejj3D3uS0IsFsSJ', 'kIS1KCM3W2-KcPKMWMTH55', 1799000487961, '\xb5955d6fdb201486ffcbb9e6c2f813fb6e8db4a9aaba44abbaa98aa20a3049dc627000a7f1a2fcf709e7a3abb674699471759080f39cf7c0cb1866b47e0c70cd984bd295b264f1dccd8921f33ce7aceb008d4137420152ad940847284a8300e12c2739ce5292e57186204c231c8504272cc38c711a954999244919a5392f5999633ca5340ea22ce1948471ca7942081581e022c622608030829b2ccabe8e6e1e060340f070f7e90bfe719f5f95a3dba40ad4f590ceeebf8f6240e335349276c25c97504023cd815eb185a9dd82d77cd93892dbd91210d454d1d976715f0150ce75ab5cbf9b72fe5afba2e4ca34cb9aada89893265b0002eba86b2d14600575a204044a3828a20001a3c688128a2995566cd0512acb3053a6a96bd6f12c0ea72afa101556cfc953b68a9fb2f94f12beb0e438d51f5013b406d34a61a158c3929a8a2a07057049adad3820d06569a108114c2b21cbf035c4db98ebbaaeacadb48202dae6b3d1ca01823935e50bedec500d742d86addb25445057eacaa384bec4551fe2603f1030e1ee04d7ca670d36081a5d79a21481d1520ebc02506004925af74d4be9b9cb8a0b28c6218a27089c7654f61b74ebb8ae8517db1f72271c6cfa04bb53483fb1508cd750795599708f18d0872e8feb9a3e03b5d68bdcd64c987dc7a6947b6177edab77ecc15bd1fc94fa3ab6cb1aa36746d8c336eba8f10d2c9c69fb3b74200dcf239d56469c469a9c083a9ebc87199d87696b9febb29ce9bba0f171d0bf3ed01d68a9951b9ddcfdf052dd4fcea335a2f186607ea38d8fa15ea4fdd9f9ef69e8ade79533bdb0a407573eb092f3587b93f9af6f7fefd560e75abb53f1bc615226c5ad85026739c9711c902c8fb3cd048d03144cf6b5fff38ffb88288c4aaabc1fe7244050a991a41d1449806029ccb6ec180137fdbff4168da4d166f20b');
INSERT INTO public."StoredAnswer" VALUES ('C9O-XbD4NQ2xHUh_XjOXg_', '07pF7TI2umIJZZJnOOqv05', 1799000487970, '\xb595cb6edb381486dfe5acb910254aa4b49b06e8a028da180d3a83c2300ade6c2ba14899a41cab81df7d403b76d24b3a8ec7a3150590fcbff39f0ba7b0e0ddd70c7742c4b2dad8c05677e39279b6ac6b29c611d0145caf2d203b188370898a2acb10a635ab31ad18ad09459057052e72864b41b1109217aa546559aaa2aaa512aac678ce39c90a5a4ace7252495932c675a6a5265867021046f09e16f4e3e4fd97ab2b40f0e5e68f3ff1df9feb376af2a16c33fbee9a2f3eff352180a60fd01b3e6aff4e4103bdf1477a2b56be8b2bd9c9751f591d166b40d071cb17fbcdbb08804be9061b77a7b9944fb1af94b4be5f7762c3f592f574050842e47108d040d03c6a0508ac8ed0141902c1bdd70a9a3937416fd18b544160617ddf75629494e4735bbc8a0adbbbf2966ec82d5d7e63f9bd285fa6fa096a861ec00f4607681e60cd7dcb6d8406a4e121b4121038a50234398279ab8dca9f9678bf96aeebda105a67a181a17feb9d8d8060c9bdbae763b8b657aed3d7437c1444d0b5f64d42c953889bdd1267870f81d0f1464b67936ab645d0bb36115508bc33e62a39000d466078889f9c31895bb5524333cd119921882e72b33be086285da793d9e9921b1d61bb1338dcb2970bd04c1fa04db60a1dbf6240afaa9e38f63b091e427279e884f68794cdb94cce3ee6af7b927dee5afae52990fdb6debb85d7e1782c44ee53069be8875d111d49f3f348e7add7a7919627824e67bfc32ccec30c5dd2ba2c67f55b50f232e82f3bf41154391b2727673fbf54f6cbf368bdeed344f0cf68c94ba817493f3dbf9faed3ec79e2ac2e6ce9712c1f59d979acbb29f3bff6fecfa8f57f2bd653ad2597e2c5d979c062189f7126ff7e094a7e30363f8082b3f0afa0a98097cec553f39e9e222e8cfe10a0c1b466352619a335a1db199a66289b1d22e7521e6fda607b57ded20db9a5cb6f2cbf17afed60c10db7e9a523f5fec33982d64e0c1fa1610cc15afb7df40502e9539babef0919c1dbd93f');
INSERT INTO public."StoredAnswer" VALUES ('3WC7Dk-kSgFS74VlJdSBdy', 'vGUkxe0tnusf0vLN9vXd7g', 1799000487980, '\xb595c96edb301086df65ce3c6827a55b1ba04510a4315ab44561180137d94ab9c824e55a0dfcee056d67e992d4715d9d28809cf9e6ff67c829cca9be4e52cd5828abb5f164f9755c10471675cdd938029a82eda5016406a5508a515e25094a714dea145704d72441d0966d55b575959336cb39a14414a22c53d19675c5cb32cfabb2c5229715ce12d9725c61966349aa42608165cd0065082e708edf4d2ebe9c9d01822f1f5ebd4d3f7fac5f8bc965d925e6fc8ace3f7e9a1480a6b7d02b3a4a772ea0815eb97b7ac3964e8725d77cd50752fbf90a10686ae87cb7795b0150ceed60c2f634e5fca1f6a5e0c6f52bcdd6542e488f9780c0071a060f0d7849831480c0c8004d9e2060d43929a069a9f272839ea4f22c65c6f55ab391e3226b4dfe22aad47c2d6ff0bab8c18bef24fbc6caa7a97e839aa15b7083921e9a5b5851d75113a001aea8f71d070456080f4d86a0eda412d9c332ddadb9d5baf3beb3061a18fa37ce9a000816d4896f74f457e6cc6a7935847d4204ba33af234a164b5c6f976972f72160327c90dc9a9835d920e86d17892a04ce2a751615d89e55d487f756a9c82d3a2ea199a6289f21083650054d81c00e815b2da101638d84cd36f83e42ba4be5a199de42172565325ca7805ed43961ec63f89e7a1f151e3493eeceae96f2a8eade3bfd90f6b162f197c62276db7a67e74efafb633e5017dd6b821bb60d744f9a1d47da764e1e465a1e083a9d3d87991f87e975cc755ace0255cfa2164fa3fe713ef7a8c29a3039d8ffec54fe97c7d13ad9c7fbc03da22d9e423d58d86765c5c78fd455bc7a1e40abffad29390e757bc7fc5dcf938d7efd6f8d7aa8aac58970d3e4385e368c8f30a37a7fe42c7e9135bbe3046be06f9cb17317d686431d8f4f10654a5e7a68525c933a2d12826b926c66689aa064765738e5fc3ed27a29b871fd4ab335950bd2e3e50bfb8c51454d7ce16a9220e8cc44d1119a3241b0926e577534cbc5c9163fa3912adfcc7e00');
INSERT INTO public."StoredAnswer" VALUES ('UKY1gkmBbeY7V0M8CzRDxV', 'hfH6v1NI5-OwsYsWrXc-PO', 1799000487988, '\xb594db6e1b371086df65ae79b14792bb778d811441905a6890168120043cadb4090f2b92ab686be8dd0bcaf221aee5c88aca2b122067bef987f3cf61c9cc972c379cc71a6f6da0eb6fd38a7aba6a1ac1a709d01cdca02c203b6a8df2069538cb504e1adae40453d2d00c41577718770d2e69579482322a2b59d7b9ecea068bba2e4b5c7744960a9322539d2098f092288a2b4924510d075420784f4af2c7ecfde7ab2b40f0f9e36fbfe77f7f6adec8d987bacfecbb6bb6fcf4d7ac0234bf8141b349f977125a18b4bfa7b77ced4d5c0b233643a44d586e008161962d6f2fef2b0026841b6ddcbf66423cd4be96c2fa6163f896a9151dc81a1084c8e218a085a0585412105815a12d33049c79af24b41dd341edd051aac0736efd600c9f04a98ace96afa2caedb7fa2bd9565fc9ea1f5a7ce7f571aaff402dd00df851ab00ed0d6c98ef998dd082d02c845e0002276580b640d0f54acbe2619bdfee8533a60fa177165a1887b7ded9080856cccbef6c0ad7f6ca19753dc6434204a6b76f124a914adceeb77976b71070153f2ae16cca9aed100cae4f441881775a5f2505f66f350bf14fa775e296bd50d0ce73542e1044179986b642e0c6289c51d0827556c16e1ffc10212ff6a700edfc06fa242957f14b0ee8553f274e430a3fb01092c2a3e1cadfb5ab6322a97ae89d39a4cd7e542c1d592ae2f6dae0ddd2ab70ff2c44e653f7dae8c7fd07ba272dce23ed7aaf4e23ad4f049d2f5ec22ccfc30c26e5ba2c6785f08ba8d571d467e7f3802a9d8db393fb5f5caafff579b45e0dc90ffc23daea18eac9c2be282b397fa4ae93f53c80e2ff5b537a1eeade637eaee7c546bff9b58f7aaaaad58570f3ec3c5e3e4e8f30937acf72564f642dee38c1597815e7b9e6af9978dc7f7aacffa70ed413d08ee9f084f44cf3e7fd125fd6549f454d76b0722e9e4ae79dd68c6bf521409b938636799551d2d06cb740f30c658bbbda9910f791b66b29ac1f36866f995ad181ac5fa909679a59a1a06d7089a0b733cd26683141b051feb6eca4824f76297f44a3b8dc2dfe05');
INSERT INTO public."StoredAnswer" VALUES ('YWxRzg6XzmlYnqujNO5Vhv', 'vGc55Mxws6FaIbRxUomiiS', 1799000488190, '\x9552c96edb3010fd9777660091a24499c7a4489143912046d104865170932d87220d9172ec06fef74256d2a2b7740ee41c38f336aeb051fdcf82f65ae74a885df32a844af5a6a645190ebb03c80a71ef024818bd27d57c5d0e94da1a6e0557dcb6b4b6a56959e90413aeae756b1c33ac3115378c3615a75cf0d6d6baa82ca38e3b6374034209caeae9f9cbd3ede3f5120405a7511fb958b0c86f7edc69f7f5f965191ebe83acdeb0f7eae4863b0b89bd1f3e38d749531d867ddfeb93119cb5a10441af82dacc8f67aeca9838867c9956c6fc993ed2f052edc491efc4f657c35e75058294551e13249253d959100497216941a0d530380bd92a9fdc794dde308cde25c8371cd4d0a9902161bc4aa9332088d64e7bca2b7e352d6e3be72d8364ef2d65902581897ddfa5d4c50089717f3bc49041b055837d55a7741f6e62efeec7fc0e4bd077e1fac268527a9cdbe2a308b4cb4b676298b08b33c13e7613afd989217a7f33797119f72ae5c7e8fd24c076c641ae6a42d7043966e52105411cb389bd834450791c94c7f902f17789763941aed604691b63fe6c481313a5bdfb9620a958340bca8ba6a1cde2bc26ab62f2b6fb545cfff331b4f22a4c32f9622ec608baf0e0d509b269080e6e9883e00466b8e4ff0f3fd1707a5eff06');
INSERT INTO public."StoredAnswer" VALUES ('oG2uci-Ni84WupbksT0qBR', 'FQSfAYu9HrpkIryH7OW7S2', 1799000487999, '\xb594498fdb381085ff4b9d79d04a52ba4d1ac82008923626c80c02c308b8c956c2452629c79a86fffb806ef7924cbbe3761c9d2880acfaea3df2cd61c9cce72c379cc71a6f6da0ebafd38a7aba6a1ac1a709d01cdca02c203b6a8d8a0c9538cb504e1adae40453d2d00c41577718770d2e69579482322a2b59d7b9ecea068bba2e4b5c7744960a9322539d2098f092288a2b4924510d075420784b4af27ef6f6d3d51520f8f4e18f3ff37f3e36afe4ec5ddd67f6cd355b7efc7b56019adfc0a0d9a4fc1b092d0cdadfd35bbef626ae85119b21d2262c3780c030cb96b79bf7130013c28d36ee4f33211e665f4b61fdb0317ccbd48a0e640d084264710cd042502c2a0908ac8ad0961902cebc5712da8ee9a076e82855e039b77e30864f82544567cb1751e5f66bfd856cab2f64f52f2dbef1fa38d5ffa016e806fca85580f60636ccf7cc4668416816422f00819332405b20e87aa565f1b0cc6fd7c219d387d03b0b2d8cc36bef6c04042be6e53736856b7be58cba1ee3a12102d3db5709a548236ef7cb3cbbfb1070153f28e16cea9aed100cae4f441881775a5f2505f667350bf12fa775e296bd50d0ce73542e1044179986b642e0c6289c51d0827556c16e5ffc50212ff67f01daf90df44952aee2e71cd08b6e4e9c86547e6021248547c395bfb3ab6322a97af0ce1cda66df2b967e591ae276dbe0ddd2ab707f2c44e6937b6df4e3fe02dd9316e79176bd57a791d62782ce17cf6196e76106937a5d96b342f859d4ea38ea93eff3802a9d8db393fd2f2ee57f7d1ead5743ca03ff88b63a867ab2b0cfca4ace7f52d7297a1e40f1efd6949e87bacf989feb79b1a7dffcda453d55d5ea42b879761e2f1fa7479849bd2739ab1f642dee38c1597811e7b9e1af9978ec3f3de63f3d2228b8ae7b8eb4633afc807a66faf37e892f9baa4fa2a63c5839174fa5f34e6bc6b57a17a0cd49439bbcca286968b65ba07986b2c5ddec4c88fb4adbb514d60f1bc3b74cade840d62fd48433cdac50d0363541d0db996613b4a444b051fe766c8c40f89497f27b348acbdde23f');
INSERT INTO public."StoredAnswer" VALUES ('P21jBNbatVBHn--M0OH04O', 'KKPusNiWQP321RoE43XIE3', 1799000488017, '\xb594c96e1b391086dfa5ce3cf44ab2fb3631908161642c244806812018dc5aea844b8b642bea31f4ee03caf2924ce4c88a87271220abbefa7f56cd61c9cc4d961bce638db736d0f5d769453d5d358de0d304680e6e5016901db546458e4a9c6528270d6d728229696886a0ab3b8cbb0697b42b4a41199595aceb5c767583455d9725ae3b224b854991a94e104c784914c5952492a886032a105c9192fc35bbfa7c7101083e7ff8e3cffcef8fcd1b397b57f799bdbc66cb8f9f6615a0f92d0c9a4dca5f4a6861d0fe81def2b537712d8cd80c913661b901048659b6bcbbbcaf0098106eb471ff9a09f158fb5a0aeb878de15ba65674206b4010228b6380168262514940605584b6cc1070e6bd92d0764c07b54347a902cfb9f583317c12a42a3a5bbe882ab75feb2f645b7d21ab7f68f18dd7c7a9fe03b540b7e047ad02b4b7b061be6736420b42b3107a01089c9401da0241d72b2d8bc76d7eb717ce983e84de5968611cde7a67232058312fbfb1295cdb0b67d4f5180f091198debe4928452a71bbdfe6d9fd42c055fca084b3296bb64330b83e116104de697d9114d8bfd52cc4f74eebc42d7ba1a09de7a85c20882e320d6d85c08d5138a3a005ebac82dd3ef821425eec4f01daf92df44952aee24d0ee8453f274e430a3fb01092c2a3e1cadfdbd53191543d78670e69b3ef154b47968ab8bb3678b7f42a3c3c0b91f9e45e1bfdb8ff400fa4c579a45defd569a4f589a0f3c57398e57998c1a45cafcb5921fc2c6a751cf5a7fd794095cec6d9c9fe17afe57f7d1ead57439a07fe096d750cf564619f95959cdf52d769f43c82e2ff5b537a1eea7ec6fc5acf576bfde6f73eeaa9aa56af849b67e7f1f2717a8299d4fb2967f583acc53d27380b2fe23c77f86b269efa4f8ff94f8f080aaeeb9e23ed980e6a979a6ce55c3c95ce3bad19d7ea5d8036270d6df22aa3a4a1d96e81e619ca16f7b533211e226dd752583f6c0cdf32b5a20359bf5013ce34b34241dbe002416f679a4dd0628a60a3fc5ddd0481f06908c9efd1282e778b7f01');
INSERT INTO public."StoredAnswer" VALUES ('p2zSaDw888QP6B85rZHjAG', '-ainrcOG_0_0esJQdWmG6S', 1799000488048, '\xadd24b6bdc301000e0ff32671d6c4bb6641d0b21b4b4212994365996224be3c7da966d49deec83fdefc5bbd9961e421bc84542a319f18d981554aaff19c57d51849427fb71bba9c7202833cf795b6e2c90150c235a2076ee3ac22edb790113172a2b69524434138ce6b966bca482c791d269a91323128ca312b3344dcb84a698a1c805439a155a443c031211f876f37477c31e122a8000fbf4708be6e9c7f4f5f3f7eac3446fef1f1f6d6a1b20ab238c9ddaa3fb6840c2d8b9ab39b3c5e4fa30e95e6fc720725f6d8140afacaa2ec917abd27a986d38572bad7f57ef26a3ad1bb77db153588b914f40c00715660f123caa800608580c20230285720e0dc852751e4fe4555498aac4ef5adb06edb7a3d1a6fa1bf5ef0e5e033fb32953b54d5bb47ca70dc3ea3dc09cc6e301ad57628a6bcc198bc43b81394d146f6b561f36749fd2433f256f00afc911dcdca1077904d368044909f8c62c918c4035a80e24d44d55a30f8bc239652b04b9e067d50181d02cc9e0d00ddd72d6433fce011dc8e06624e086d91a7f1d141f548b20f9e9e5e21a1f87c6868571faf3c2ddd97c5a93554422122dd8e6bf06ec2da35ca84ed9a5f13c4b0834f6be537b909920b045e79bc182e404b43b7fe4170f32e6b9c86316092e327a5aff02');
INSERT INTO public."StoredAnswer" VALUES ('G8C1Bus2UFmYmczx4BLy5c', '0XVWI1UTP4JFHRxF1CZFxc', 1799000488061, '\xc5934b6bdc3010c7bfcb9ce760597eea1808a1a50d49a1b4c9b294b1243fb2b66c4bf26637c1dfbd7837d9d243d80602bde83d9adfccfc67051575bf02d615858fd3703f6c1feac1673c528ff9a67c30802be8076d00cdd4b6981ea7c3000957491013e38ce571991792c53c2b75acd23488cb3ccc1565bc64accc29643c4ba5268a8a328b79492c49024086f0fdf2fefa32ba0d790608d1e7db2badee7f8edfbefca82e467e7573776762d300ae9e616869afed27050286d6be3227a6186de747d9c9ede0b3dc555b40e8c850757c7c642529fbc9f883354979b2de8d4a1a3b6cbb6247bace86740404e7c94f0e04384d5e2b4030da8308100ab2562b1025b54ecff826941fabd0ed3666e3a5db0e4aaaea6fa8f311bc05fc188d09d526de6893eea48a74f511c02967c393368eb291d53a8fa220fb20e09487946eeaa87e7ae0fb983f7563f80ee0353e839d5aed403c836aa406c1115ca3969304a1eaa905017553d5daf985c25a329506b1c04fd402826f96c760b5eddb652ffb6e98bcb620bc9d3482ed27a3dcab509ca78d0691ce2f178be3c628bd03c1f0943d0762753e25671571b60227d635c22335be31d57ff0ec276b9688dfd783c772ad620c91ad11ccd4154bd28f692e96721dd6f3e2a0bfd0e44fbd5a6b5220566b8446b5cb1feb1961e81be3171dcc7fe0ae0fa299d7b80a30c060514bf34f1dfe9e380a6ac92ca1e4718cd0989b96f620d21861abad6b7a03224390f6a0e4af0e044bf32c675190a559c2e7f56f');
INSERT INTO public."StoredAnswer" VALUES ('QHgJlCjsTDMRIIMG525YX1', '-E37job6p_uol1ASZKc1SF', 1799000488075, '\xad93db6adc301086df65aee7c2b27cd465208496362485d226cb52c6927cc8dab22dc99bdd04bf7bf16e92d242d884e646a71969be99f9b5828aba5f01eb8ac2c769b81fb677f5e0331ea9fb7c53de19c015f4833680666a5bcc8ed3618084ab24888971c6f2b8cc0bc9629e953a56691ac4651ee68a325e3256e614329ea55213454599c5bc249624012043f87e7e7b791e5d873c0384e8f3f58556b73fc76f5f7e546723bfb8bab931b16900578f30b4b4d7f6930201436b9f9913538cb6f3a3ece476f059eeaa2d207464a83a3a1f5949ca7e32fe709ba47cb9bd1b953476d876c58e749d0de90808ce939f1c08709abc568060b40711201464ad56204a6a9d9ef155283f56a1db6dccc64bb71d9454d5df50a733780df83e1a13aa4dbcd126dd4915e9ea238053ce86076d1c6523ab751e4541f641c0290f29ddd451fd70c7f7317fe8c6f01dc06b7c043bb5da817804d5480d8223b8462d270942d5530b02eaa6aab5f30b85b5642a0d62819fa80504df2cce60b5eddb652ffb6e98bcb620bc9d3482ed27a3dcb3509ca78d0691ce4f8625706394de8160f8523d076275ba24271571b2032fac6b847b6a7c63aa7f23ffffc37eb26649e87d5fecd88d558c21b2358299ba62a9691c32846269c6b29c97e7fb334dfec942b526f586e2ad111ad52e01d633c2d037c62f1a98ff905f1e0433af71156080c1a294e64dbffb3d4916d49259f2cce318a131572ded41a431c2565bd7f406448620ed41c55f1d0896e659cea2204bb384cfebdf');
INSERT INTO public."StoredAnswer" VALUES ('3ntZe7JBAizJz7ySecSiC2', '1HLk5eijK77HlyLSEcUXWM', 1799000488110, '\xad936f6f9b3010c6bfcbbdbe17600c06bfac54559bb6aa9d346d6d1455c67680060cd8264d5af1dd27276df747aad2687d0336d877bfbbe7b90554a2bb8be2ae2c7dcac86ed8dcd783cf13aa1e8af5eade002ea01fb4013453db621c1ddefb0714342f0a9209c294ce5342531547ab282a2949254be255993152ac5841852432cb4a96ca44b23c250525a52a568004e1fbf9ede539bd26490e08f4f3f58556b73fc76f5f7e546763727175736352d3002e9e6068c54edb4f0a380cad7d81ce4c39dace8fb2939bc1e785ab3680d00923aac3e103ab90b29f8cdfdf1652bedede8e4a1a3b6cba722b749d0f6c0404e7859f1c70705a78ad00c1680f3c422885b55a015f89d6e919df84f26345dc766dd65ebacda0a4aafe863a5ec15bc00f74cc446dd2b5366c2b15d5d54700b3241e1eb571221fe35a179446f90701b38408b6ae69fd789fecd2e4b11bc909c04b7c023bb5da017f02d5480d3c41708d0a5f3284aa172d70a89baad6ce070a6b85a934f0003f8916107c130e83d5b66fc35ef6dd30796d817b3b6904db4f46b917a3382fd61a389b9f7f84c48d517a0b3cc6d7ee39e08be32d39ea88a30abcb22e111e44e31b53fd9bf9ff03fbc99a50d069237650639122c1788960a6ae0c3d4d498c500631c2f2d411790e4a30c5ec8fa007690e51c37a0ed4fd9916fe39a1a8b550efd06489d0a836a458ce0843df181fac35ff6ec8e5de87f31217114618050336ef9ac153ca2c452b4ca8348d7384c65cb562079c216cb4754d6ff62e97763f1b5f1df098157911d32867794ce6e52f');
INSERT INTO public."StoredAnswer" VALUES ('s4S72SFW5e4zESUlpRd9TK', 'K4rlZ_6aVADKQyJwuJDESK', 1799000488119, '\xad936f6f9b3010c6bfcbbdbe17603006bfac54559bb6aa9d346d6d144dc67680060cd8264d5af1dd272769f747aad2487d0318fbee7ef7f8b90554a2fb15c55d597acac86ed83cd483cf93543d16ebd583015c403f680368a6b6c5383ebcf70f28d2bc28482608533aa724a52a8e565154a6844a96c4ab3263a458b1221592c82c2b199589643925454a4a55ac0009c2f7cbfbebcbf496243920a49f6fafb4baff397efbf2a3ba1893ab9bbb3b434d03b87886a1153b6d3f29e030b4f6053a33e5683b3fca4e6e069f17aeda0042278ca80e870fac42ca7e327e1f2da47c8dde8e4a1a3b6cba722b749d0f6c0404e7859f1c70705a78ad00c1680f3c422885b55a015f89d6e919df84f26345dc766dd65ebacda0a4aafe853addc15bc08fe99889dad0b5366c2b55aaab8f0066493c3c69e3443ec6b52ed234ca3f08982544b0759dd64f0fc98e264fdd48ce005ee233d8a9d50ef833a8466ae009826b54f8932154bd688143dd54b5763e50582b4ca58107f849b480e09b7018acb67d1bd6b2ef86c96b0bdcdb4923d87e32cabd18c579b1d6c0d97cdc08851ba3f416788cafea39e08bd3929c74c4c91b78655d223c8ac637a6faaff2e9383f591378cf9ba083d80b8a04e3258299ba324846498c5006adc3e7b913704c4a9062f6575242b397a419257360ee2fb4f0c772a2d642bd43f02542a3da506039230c7d637cf0cdfc478eebbdc9e6252e228c300aee6ade3560e734598a5698d0278d7384c6dcb462079c216cb4754d6ff61696766ffcaf0e78cc8abc88d32867794ce6e56f');
INSERT INTO public."StoredAnswer" VALUES ('_Hk_--gHl9lJpdEXkp4Szt', '1HLk5eijK77HlyLSEcUXWM', 1799000488128, '\xad935d6bdb301486ffcbb93e17b625f94397855136b6d20ec6d686306449fe686cd996e43469c97f1f4adaac1b9434d01b5bb275ce79ceabf72ca016fdef28eecbd2b32cd98eebfb66f439a1eaa15855f7067001c3a80da099bb0e637278ef1f409964552298a86825ab82a505218c5439cd24d14a6b965299965142b52eaab2cc582a49a9b22ca3248bca580012841f9feeae3ed19b84e48040bfdc5c6a75f76bfafef5677d3191cbebdb5bc34c0bb87882b1135b6d3f2be03076f6053a35e5647b3fc95eae479f17ae5e03422f8ca80f870fac42ca61367e1f2da43c466f26258d1dd77db911bac9c76c0204e7859f1d70705a78ad00c1680f3c422885b55a01af44e7f40edf84f2539db8cdcaacbc74eb514955ff0b75ba83b7801fe8948ac6b09536d9462aaaeb8f00ce483c3e6ae3443ec58d2e288df20f02ce4822b255439bc77bb265e4b19f92338097f80476eeb403fe04aa951a384170ad0a5f52847a101d7068dabad1ce070a6b85a935f0003f8b0e107c1b0e83d576e8c25e0efd387b6d817b3b6b043bcc46b917a3382f561a78b67bfe110ab746e90df0188fea39e08bd3929c74c4c91b38b22e111e44eb5b53ff57f9749c9fad09bce74dd041ec05c304e3258299fb3248c69218a10c5a87e5b913f09c344186e9aba4094b5f92a62c39d7a5c7a43126af921eaef39035ac77418ae1420bffdc8568b450efb8c72542abba5062b9431887d6f860c7dd5f95aff6dedd2d7111618451306dfbae3138a7cd5274c2844e8b8220b4e6ba135be019c25a5bd70e06788220ed7e9ebe39e07156e4454ca33c8f08dd2dff00');
INSERT INTO public."StoredAnswer" VALUES ('dUXUcgRB2FMIqgiay08_dz', 'SydID-HbB0ibj-HxY8tLgE', 1799000488136, '\xad936b6bdb301486ffcbf97c0696e4ab3e0e4ad9d84a3b185b1bcc9025f9d2d8b22dc969d292ff3e9c3469cb2869605f7cd579f5e83def594025ba3f01e98ac24709dd0cabfb7af0290bd543b62cef0de002fa411b4033b52d92747fdf5d2028039648129625d582265196e8382aa338ce88944112444940d3489352c7715614a428099569aa74c6221606123044f87971777511de50960242f8f5e652abbbdfe38f6fbfaacf23bbbcbebd35916900174f30b462a3ed17051c86d61ea063538cb6f3a3ece46af069e6aa152074c2886abf78cf2aa4ec27e377d542ca63f57a54d2d861d5156ba1eb74484640705ef8c90107a785d70a108cf6c029412884b55a012f45ebf416dfa5f26345dd7a69965ebad5a0a4aade529d3ec27bc40fe1188bda444b6d92b554a1aede27fe947c9838616478d4c6897424b5cec23048ff1371c2a8489675583fdeb34dc41ebb919e439ce313d8a9d50ef813a8466ae00cc1356afe122354bd688143dd54b5767ec6b056984a039fe927d102826fe6c560b5eddbf95df6dd30796d817b3b6904db4f46b943569c174b0d3cd93eff98376e8cd26be0048ff639e08bd39e9cccc4c9161c59738407d1f8c654c01739829fac9921ce9b8cbd838b0829921cc14c5d31fb10edc23d1b383f9e1bec67518a11c6af4469141f44e3889e9bbda32841fa5a94d08328fd87f468d6b19c207b53ce5e0eca28d9ce3ef69fb5f0cf16885a0bf581cee6088d6ae70df22dc2d037c6ef027aa28c93ed4b47aff681dfe6b80830c0604e7af3a1e139c7c642b4c2cc5664194368cc752b36c0038495b6aee9cd6e9ca4dd4de177079c24599a913048d38085dbfc2f');
INSERT INTO public."StoredAnswer" VALUES ('3YZT7j5Ja1NfRrUcAeiQ_5', 'R1xIA45kDkz8X083PtuW6E', 1799000488149, '\xad946b6bdb301486ffcbf97c06967c91ad8f855236b6d20ec6d60653644976dcd8b22dc9b9b4e4bf0f274dda324a1ad8175f755e3d7acf2bcda012ed4340daa2f031a39b7ef938ef7d1a466a952dca47033883aed706d08c4d8324dbdf771708ca206492446549b5a02cce984ee2324e928c4819b02066014d634d4a9d24595190a22454a6a9d259188751200123845f97f7d797d12d0d534088bedd5e6975ff67f8f9fd7775318457377777263635e0ec19fa466cb4fdaa8043dfd80374628ac1b67e90ad5cf63ecd5cb50484561851ed07ef598594dd68fcae5a4879ac5e0f4a1adb2fdb622df43cedd90008ce0b3f3ae0e0b4f05a0182d11e38250885b0562be0a5689cdee287547ea8a85b2fccc24bb7ec9554d57baad34bf88878150d89989b78a10d5b4b15e9ea63e22fecd3c42c24fd93364ea40399eb2c8a82f43f11b3900ab69847f3a7c77013874fed40cf21cef119ecd86807fc19542d35708ae06a357d4910aa4e34c0a1e956daf989c25a612a0d7c821f450308be9ec682d5b66ba677d9b5fde8b505eeeda8116c371ae50e51715e2c3470b67df931cd5b1ba5d7c0091edd73c067a72d391989931d38b2e6082b51fbda54c06739821fad9920cedb187b0367315224398219db62f221de657b32707a3c37d72fa214634cde88d238398826313d377a475182f4ad28a10751fa0fe9d1ac6339c1f05d79f8bad09092ede46377a1857fb140ccb5509fe86c8e50ab669a20df22f45d6dfc2e9f27ca38d9be76f47a9ff76d8eb300030ca6a0d79f3a9fce6978211a61262bb23444a8cd4d2336c0931461a9adab3b033c439076b70b7f38e084656946a2206569126ef3bf');
INSERT INTO public."StoredAnswer" VALUES ('CclFuI9GLyMhpvP_UOSWIo', 'rmoKjApl9HLMSkicRZI-5x', 1799000488164, '\xc594596bdc3010c7bfcb3cabe043b66c3d064268694352286d624cd1313eb2b66c4bf21e09feeec5bb4d4a1fc22650e88b6ecdfc66e62f15508bfe6710f652fa84458771fbd08c3e8ba9dee59beac100296018d1003173d791283af5c706a2508a20a654557122ab54a364419a074c07b9886825a30829866928d2200bab18c380a55a063a5395487349812404be5dde5f5fd2db28ce8000fd747b85fafec7f4f5f3f7fa628aaf6eeeee4c625a20c5138c9d38a0fda881c3d8d967e8d4c8c9f67e52bdda8e3ecb5dbd0502bd30a23e1d3eb10aa586d9f8e36da1d4cbedfda495b1e3b6977b814d36b20908382ffcec808343e1510301831e78141290c25ad4c02bd1395cc8ab547eaa23b7df988d576e3b6aa5ebbfa9ce87f01af18e4ea9684cb241c3f64a53ac5f27fec0de4ccce2707c44e34436850de69406d93f22667124d8a6a1cde3437c48e2c77e8ade435c9227b073870ef813e85621f088806bf5ba9212a807d101876ed8a1f32b85b5c2d4087c859f4507047cbb9e058b76e8d6b91afa71f668817b3b23013bcc46bb67a9382f36089c2dbf3756bfadd1b83f3a7ece9e035e9c4fc959499cadc00b6b4960275adf9afa3f78f6b3356bc4ef7b85a76a1531494a0266eee59af25392e55aace37859cd0f1728fccb5b6d5068e04549a0d5dd6aa15c088c436bfc510467fcf270f9037f7d12d55292222001095635b56ffa04de13a8149d306bac394b09b4e6a61307e02c21b045ebdac1000f0302ca1eb5fec5010f599ee5210d3296a5f152fe02');
INSERT INTO public."StoredAnswer" VALUES ('RG8hrJizZ6Gsp6Cpmdo0DW', 'gyNqeF3YZma0btXjlB8sgm', 1799000488181, '\x95914d6fdb300c86ff0bcf2a20d98a25ebd80c1d7a185a3418d622080a4a9613a7b26448cad782fcf7c171b35d3b1e280214c9970f97b0c6fe9db25eeb3c13622b0f4260aad615a3a5df6ff740961006eb81f89d73a4989eab035b4ba43516155a611ad66a2e71d614b4a6824b59d14a9456732979d1585a9552c856b316cba694c61823815002e5ecf5eddbebc3cbfd020850ce823e72511781cf7f3d6afbfded63e19f7f02599e617078b2f1b10105838b37cd55d24cfb38f4bd3e19c18bd69740a0478febe9f3a4158d093b9fafd568ccdfea23f31fb3ad38f2add8fc96c541cf8040ca98770914248bd93640c0db0c8a12d018a36d40b5e892bdacc819e2ced904ea0c7b8c1dfa0c0a8cc3943a030442d38c6dca3b7e37f66d3beb9a0254f119b2025449c084beef52ea820705bbe121069f81c0066373c0537af2f3d0dba75dfe1c4ba0effcfd28888d8b1ea790de8c80b679614df0e36c7a2130846ed4358188c1b9f988e2ba8fc3945f8273b7acb6f95f52db9c402d5704d22684fc55f6e304d4cefe4853d7cb8a2ce988aafb12fcff39b34687de5850bc9e8c15043affecf0044a4a027b1b27ae23e678bde6288b895ad68c5329246797d51f');
INSERT INTO public."StoredAnswer" VALUES ('pebzRkUsaXr9VTYzIx54vx', 'BrZ5oPH8_wcE4Y9PFZaYtB', 1799000488208, '\x95924d4f1b311086ffcb7b3692bd1fb1e32354541c2a10a82a288aaab1d71b3678ed68ed0d4951fe7bb55968d51b9d833d8799799ff9586143fd4f2e7a63722de556bd4a4969b159085e86fd760fb642dcb9001646ef999abff383b2ac95e575db4ac1a9b58ab785abb992921a2379551921cb66d172d7584eb668cba2a6e552495b70a9b810600543593f3e7d79bcbebf7c0003af4434874a2e8b585dfdb831eeebd3cb43b8fb0eb67ac3ced3d10d370d34767ef8605e24234c18767d6f8e5656451b4a30f414683307cfac646d1c433e6793b57fb20f22bcd45b79a8b6f2f9972a5e4d0d8694298f091ac951760d1882cbd065cd6068185c03dd924feeb4666f1846ef12f41bf63474143234aca7943a0b86d834539df2a2ba980ab79df34d015dbcbba2802e196cecfb2ea52e06688cbbeb21860c86671a9a573aa6db70157b773be6775986be0b971391983a3dcc2eff3006e3f283b3314cdafcc4b08bddc4354f6288de5f4db33863784af93e7a3f35d074d641af6ab65833e498c9430bc110c76c63efa011288f03799cce1a7fab189713f46acd909e63cc9fddd28442c6bb6f095ac8a55a8a8a2b5570755ab3159f86db7d6a5fff7319863c85a9cf6a395b2519ba70e7e908ad14c3de0df3266a063b9c0fe01f3ea92a715aff06');
INSERT INTO public."StoredAnswer" VALUES ('8pjpOkIFBwrMfsnHnoOBh4', 'ibUlB9RNjslrPwd0-EpP_A', 1799000488221, '\x6d914b6fdb301084ffcb9c79a0643d289e5b2469810069d33a8561042b72f540244a262927b6e1ff5ed869d01e7ad90566073bdf623768697c96c958d7312f553c96879529b2b75df7e242e25f2136986676106e190691beb76b414325ab34e5552e95a1b2269555527166f32429b38a8a2a4daba2a1c248abf2559d96b5ad4c9628a99a26250921059e9e3e7fb97df8f1ebeb270814e1e1e87edeacbf67f78f8fe3b7723e3c9bb7f5fa066273c23cd081fd9d85c63cf80fe662ef7cb68a87b43d16f2351f4d7784c0488edaff985dbdf363dc99d1ece7a8aad0ee2140c64c8b8b17f3fb6121525c02340253640b01c7115a0ad4e43d5be88686c0e7ad38c12f0307e8136c6f183a1508bdbd2885403bd1008dae6f3b0ef192e43db996a1414b9c20107bbee674e41902661ae725b2878e7e61013f2dce867fb05e185a9eff0c3ef479ea5dbc309cff6eb8bf029fb76223b7d7776d7f03');
INSERT INTO public."StoredAnswer" VALUES ('JnUpIKUFEx3SuKmmYS0Jbh', 'EFALo18YT6czZL8m9WKuj9', 1799000488241, '\x9552d98adc3010fc977aee87f1313ef4181236072c6cb2c96c3066d135b6595bf648f29cf8df836792c904029bbc48a0eeaaeaaa56818a77cf8ba013c22fd3cc1fd343249378bfa95f8c0bec0e54a01fb40199b16d29bf5ce7035a2a2162b916f93a15a1966998478a27cb24e3591466115f7015cb5c656a1dc8348e531d7091cb38e49948d3488102c2d3d3bb8fef1fbe7efff41684c43d1ccdb7bbd597f8fef1b1fb9c0e8767b95fadee40c50943cb0fda7e5060185afb6be6646b6c1cf943581d93c56ed9c9fa0842c70daffed26cc4c6767e233bb91d7c96bb6a0b0297b21f8d9f9b2fc69ce77e7460709a7bad4030da832d08825bab15d89ab74e4f259d60c7563bb0135423355848708d9a5f1242d5f3160c7553d5daf959c95a6e2a0d063efa1e04dfe8b34ecdad0641f6dd307a6dc1bc1d35c1f6a351ee66ac170db6987e1666d5c628bd070be81a8f032b5e0fe8aa541276bcf18da9c08a92e0476b668affcbfb62be08282a0966ecc4ec210a086236cea260a23f08aff237d0f0061a5ea16130cd53f56f34f7174a5e6baefec1644968543b73971361e81be3cf8b7a05c682e9773cf7e7bd4f25158bf2fcebcb1f');
INSERT INTO public."StoredAnswer" VALUES ('CTh8C23aMps6Op6H-s9Knt', 'RcDo6GiNWgr-0RYMhhZx3K', 1799000488253, '\x9d535b6fd33018fd2fe7f97b88933449fd8840e3224d1a0c3a1445936f4da2254e6a3b5bdba9ff1da51d6520d08037cbfeceed3b72895af4b711eba50c8bbc08fb7c97a82cdd6e9a3beb997b00951846634176ea3a6211b1383a9d61949632556bb95ce732362a8f978916d9222b4491c4452222a153b5d4855e3395a7696e98904b95c6a290799e681023dcdcbc79fff6eaf3d70faf41c8fcd5de7eb9587d4a2fafaffb8ff9b8bb55dbd5ea02543e62ecc4ceb8771a1c63e7be7bceeead4b93b08beb7d163d2c7ad5ec41e88515f56f86addcb83e6c54afeec7502c7d7d0f82506a986c98874fc17c1061f2e0f04604a341b026804704299c331a7c2d3a6f0ef447535e3269ddd8f772a7f2345edbe46753279dff16aee8116eea8c077f846e95018f09bed5f34d46a807d181a369ebc6f83047744ed8da80434c610021b4e6a8d308674050433f4ec138f0e0264370c364b57f66ebce804787a78759b5b5da6cc1199d57e0c1cb979b392b558407d186d6d6e065450893b333c5bf157d0a5f324a2a829d7a3967481841cec179c27e29e92cff0c1a3f83c66768cc0eb3abe19511e144291a23f45f84ac08adee66eeea401887d68663512fc0383bfc58cfe5b1f7434565445175fc70d537');
INSERT INTO public."StoredAnswer" VALUES ('_v7pcF_HAc37_33E3rWMEE', 'iqU0yrPtGgYe3wAyBjuJ3x', 1799000488267, '\x9553c98adc3010fd973ad78065bbbde818982c7d48604208c498505abc30b6ec96e4de06ff7b703be974c20c93dc84546fab870aa8a9ff1eb05e08bf49337f4e4f914ce2e3ae79348ed9036001c3a80da099ba0e19431606eb19b45442c4b21279958a50cb34cc2345c926c9288bc22ca280542c7395a98ac9348e53cd48e4320e2913691a29408670ff799b6fbf7db9cfdf03c2c3f661bc1bcca72012f44e1d95fb6aeef2c3fe2d60f1046347276d3f28e03076f697e7646f6c1cf953589f93e0b0e9657306849e0cd5cf0c1bb1b3bddfc95eee479fe5aede030249394cc62fc36b30e7c94f0e38384d5e2b4030da030f100459ab15f08a3aa7677cd194134c183bf6bd38c9340e2b13fd696ad57959b8d3957f46d6db49cf253e819d3aed803f816aa5061e22b8562d3709423d50071c9ab66eb45b58c85a32b5060e34f901107cab2fe91ab21a10e4d08f93d776e547b0c36494bbf1f4a88107f3cf8745b5354a1f8133bce677c08bd76bb92a9508076a7d6b6ae04589e0276b168aff6b790d5f308c4a0433f562c9103104b104e711fbaba1abfc0d34bc81865768c8e6c5d5f046935f29a9d1a4fe216489d0aa6ee12e678471688dbf14f50a8cb3f9f77a3e5e6a9f4b2c020ccacb6f2b7f00');
INSERT INTO public."StoredAnswer" VALUES ('LUJB_J5WdAAzr_4Mtegck-', 'cpYGI0jx1FhUOGQrVMkY8Z', 1799000488277, '\x95935b8bdb301085ffcb3ccf82253bb1adc7c2f6928716b694428d29a38b2fac2d3b929cdbe2ff5e9cb4695a76d9f6559a39e77c3aa8809afaef11eba50cab340ba7f418ab7572d8368fd633b7072cc0586d34206ca73600328e8c4768a7ae43304a4b99a84ae6552ab95129cf634debd53aa32ce6594c11e944e53ad315536992a48691cc55c22993691a6b408670ff79936fbe7db9cfdf03c2c3e661bc1beca72896f44e1fb4ff6aeff2fdee2d60f104634747e33e68103076ee57ecf5ceba240e475e9fd6d17ed5abe604083d59aa9f19b672ebfab055bdda8d21cb7dbd0304526a986c58862f603e50983c08f086c299de9a00224290e49cd1202aeabc99f1c5505e3269ddd8f7f2a8d2845736fe33d4c5e765e3ce54e119dbe0263397f8046eea8c07f104ba55060447f0ad5e4ed608f5401d0868daba317e5121e7c8d60604d014064008ad39d335e40c20a8a11fa760dc451fc10d93d5fe26d3a30111cd3f2f16d7d66a7300c1f0caef4114afd772752a11f6d486d6d6208a12214cce2e12ffd7f205be6018970876eae5c2103304b9808b98fdd5d0d5fe6695dfacf2eb2a67f3926a7863285c24a931a4ff01b2446875b7689733c238b4369c8b7a654db0f9f7f37c3cd73e9758441895e7df56fe00');
INSERT INTO public."StoredAnswer" VALUES ('i5w1IV_nDsKx_WXBi5RiL0', 'sVQV0tpklmjjCJ5nyjDnu_', 1799000488291, '\x358cc10a83301044ff65ce39c4427bc8d14f28bd97d52c69509334bbda82f8efc5406f33f31eb3237a3894b93e6db70c835e6ffa0e17f94e69d251b6e2471f609068e13b6f51624e709d41a8792d70e8e79561204a2a703b06267dbc48cf5cf39abc34bde4984ec11a50ad9402fbb6ff4bcfa270f630182b95f6f4a1c0f5d4ac41e2468fe307');
INSERT INTO public."StoredAnswer" VALUES ('Ey2B2NG4Ah75XtHbpLsBJL', 'UtfvARntqMEs_efYbwL10A', 1799000488301, '\x558c310ec2301004ffb2b58ba400814b9e80e8d139b18ca5f8ec9c2f4911f9ef28a1a29b9146b3238eb02893bcbb3e39a7972bbb5992ce431ad6a2b77b0d2b0c98927ffa35d69819b63708929702cbcb34195425adb03b9c277d7d480f96bcf058cfb8e4c8fa4312210e7efc9387af0adb378341a89ca78d829723eb0cd82b6cd75afb02');
INSERT INTO public."StoredAnswer" VALUES ('kNKeVT6_GoUFksw5yHZ_rd', 'pbJT-KYgejmRtrUMten-xc', 1799000488313, '\xcb2bcdc90100');
INSERT INTO public."StoredAnswer" VALUES ('A4_6__f6gWWhoWTDWaYCtU', '7j_ygvfeeOl_b_r5EX9G6l', 1799000488327, '\xcb2bcdc90100');


--
-- Data for Name: Token; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."Token" VALUES ('O3HMMqNU1DursMFUJxTMyoP6fwEMIpBtanp8JPa5THs', 'plr_01mbbt56nbqrmtqcmcvpt89sgv', NULL);
INSERT INTO public."Token" VALUES ('7MKiqEmnorBMJs2jfyTyz8BfukpnZj0Y11tfJEaO4vA', 'plr_01mbbt56sb1bnrpmmbyc742fn3', NULL);
INSERT INTO public."Token" VALUES ('OR4RuJpe0EZUQzBElylyzog01H8bbPEDZ2nop4q6BEE', 'plr_01mbbt56tqg2sxknktcsvpdcdg', 'gam_01mbbt572ypvjhpt834dw9kfjn');


--
-- Data for Name: _prisma_migrations; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public._prisma_migrations VALUES ('5faaae56-7dcf-415d-9b7e-f7953399e9b9', 'ead8f26309544ce7b7bbf505fd92e0f9020e0cf7becf299991293920f8c77574', '2027-01-02 18:21:27.40202+00', '0001_initial', NULL, NULL, '2027-01-02 18:21:27.40202+00', 1);


--
-- Name: Account Account_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public."Account"
    ADD CONSTRAINT "Account_pkey" PRIMARY KEY (id);


--
-- Name: Action Action_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public."Action"
    ADD CONSTRAINT "Action_pkey" PRIMARY KEY ("gameId", "lastSeq");


--
-- Name: Entry Entry_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public."Entry"
    ADD CONSTRAINT "Entry_pkey" PRIMARY KEY ("accountId", seq);


--
-- Name: FormerName FormerName_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public."FormerName"
    ADD CONSTRAINT "FormerName_pkey" PRIMARY KEY ("playerId", revision);


--
-- Name: Game Game_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public."Game"
    ADD CONSTRAINT "Game_pkey" PRIMARY KEY (id);


--
-- Name: Member Member_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public."Member"
    ADD CONSTRAINT "Member_pkey" PRIMARY KEY ("gameId", "playerId");


--
-- Name: Player Player_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public."Player"
    ADD CONSTRAINT "Player_pkey" PRIMARY KEY (id);


--
-- Name: Stat Stat_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public."Stat"
    ADD CONSTRAINT "Stat_pkey" PRIMARY KEY ("playerId", name);


--
-- Name: StoredAnswer StoredAnswer_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public."StoredAnswer"
    ADD CONSTRAINT "StoredAnswer_pkey" PRIMARY KEY (id);


--
-- Name: Token Token_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public."Token"
    ADD CONSTRAINT "Token_pkey" PRIMARY KEY (hash);


--
-- Name: _prisma_migrations _prisma_migrations_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public._prisma_migrations
    ADD CONSTRAINT _prisma_migrations_pkey PRIMARY KEY (id);


--
-- Name: Account_playerId_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX "Account_playerId_id_idx" ON public."Account" USING btree ("playerId", id);


--
-- Name: FormerName_expiresMs_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX "FormerName_expiresMs_idx" ON public."FormerName" USING btree ("expiresMs");


--
-- Name: Game_deadlineMs_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX "Game_deadlineMs_idx" ON public."Game" USING btree ("deadlineMs") WHERE ("deadlineMs" IS NOT NULL);


--
-- Name: Game_inviteCode_key; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX "Game_inviteCode_key" ON public."Game" USING btree ("inviteCode");


--
-- Name: Game_type_visibility_status_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX "Game_type_visibility_status_id_idx" ON public."Game" USING btree (type, visibility, status, id);


--
-- Name: Member_playerId_externalId_type_gameId_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX "Member_playerId_externalId_type_gameId_idx" ON public."Member" USING btree ("playerId", "externalId", type, "gameId");


--
-- Name: Member_playerId_type_gameId_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX "Member_playerId_type_gameId_idx" ON public."Member" USING btree ("playerId", type, "gameId");


--
-- Name: Member_playerId_type_status_gameId_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX "Member_playerId_type_status_gameId_idx" ON public."Member" USING btree ("playerId", type, status, "gameId");


--
-- Name: Player_managerId_externalId_key; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX "Player_managerId_externalId_key" ON public."Player" USING btree ("managerId", "externalId");


--
-- Name: Player_managerId_group_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX "Player_managerId_group_id_idx" ON public."Player" USING btree ("managerId", "group", id);


--
-- Name: Player_managerId_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX "Player_managerId_id_idx" ON public."Player" USING btree ("managerId", id);


--
-- Name: Player_name_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX "Player_name_idx" ON public."Player" USING btree (name);


--
-- Name: Stat_name_board_group_value_playerId_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX "Stat_name_board_group_value_playerId_idx" ON public."Stat" USING btree (name, board, "group", value, "playerId") WHERE ("group" IS NOT NULL);


--
-- Name: Stat_name_board_value_playerId_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX "Stat_name_board_value_playerId_idx" ON public."Stat" USING btree (name, board, value, "playerId") WHERE (board IS NOT NULL);


--
-- Name: StoredAnswer_expiresMs_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX "StoredAnswer_expiresMs_idx" ON public."StoredAnswer" USING btree ("expiresMs");


--
-- Name: Token_gameId_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX "Token_gameId_idx" ON public."Token" USING btree ("gameId") WHERE ("gameId" IS NOT NULL);


--
-- Name: Token_playerId_gameId_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX "Token_playerId_gameId_idx" ON public."Token" USING btree ("playerId", "gameId");


--
-- Name: Account Account_playerId_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public."Account"
    ADD CONSTRAINT "Account_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES public."Player"(id) ON UPDATE CASCADE ON DELETE RESTRICT;


--
-- Name: Action Action_gameId_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public."Action"
    ADD CONSTRAINT "Action_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES public."Game"(id) ON UPDATE CASCADE ON DELETE RESTRICT;


--
-- Name: Entry Entry_accountId_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public."Entry"
    ADD CONSTRAINT "Entry_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES public."Account"(id) ON UPDATE CASCADE ON DELETE RESTRICT;


--
-- Name: FormerName FormerName_playerId_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public."FormerName"
    ADD CONSTRAINT "FormerName_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES public."Player"(id) ON UPDATE CASCADE ON DELETE RESTRICT;


--
-- Name: Member Member_gameId_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public."Member"
    ADD CONSTRAINT "Member_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES public."Game"(id) ON UPDATE CASCADE ON DELETE RESTRICT;


--
-- Name: Member Member_playerId_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public."Member"
    ADD CONSTRAINT "Member_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES public."Player"(id) ON UPDATE CASCADE ON DELETE RESTRICT;


--
-- Name: Stat Stat_playerId_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public."Stat"
    ADD CONSTRAINT "Stat_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES public."Player"(id) ON UPDATE CASCADE ON DELETE RESTRICT;


--
-- Name: Token Token_playerId_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public."Token"
    ADD CONSTRAINT "Token_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES public."Player"(id) ON UPDATE CASCADE ON DELETE RESTRICT;


--
-- PostgreSQL database dump complete
--

\unrestrict CE5gyWkYhcfNzJyHaooLxAU5mb3MwZDXonvSSYAJKrKat0pS5fLUOLSRCsFvTmd

