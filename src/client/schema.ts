// Written by `npm run generate`. Do not edit.
export interface paths {
    "/v1/players": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the players that you manage */
        get: operations["listPlayers"];
        put?: never;
        /**
         * Sign up, or add a player that you manage
         * @description A sign-up answers with a token, and ignores any Idempotency-Key. A managed player gets no token: its manager acts for it.
         */
        post: operations["createPlayer"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/players/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read a player and its lifetime stats */
        get: operations["getPlayer"];
        put?: never;
        post?: never;
        /**
         * Erase a player, and the players that it manages
         * @description Names, externalIds and tokens are erased everywhere. Games and ledgers stay, and show “Deleted player”.
         */
        delete: operations["deletePlayer"];
        options?: never;
        head?: never;
        /** Change a player's name or group */
        patch: operations["updatePlayer"];
        trace?: never;
    };
    "/v1/players/{id}/tokens": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Make another token for a player
         * @description For the player, its manager or the operator.
         */
        post: operations["createToken"];
        /** Revoke all of a player's tokens but the one in use */
        delete: operations["revokeTokens"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/beat-that/games": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List your games, or the lobby
         * @description The games that you host or sit in. `visibility=public` is the lobby: everyone's open public games, which needs no token.
         */
        get: operations["listBeatThatGames"];
        put?: never;
        /** Start a game of Beat That */
        post: operations["createBeatThatGame"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/beat-that/games/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read a game */
        get: operations["getBeatThatGame"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /** Change the rules between rounds, as the host */
        patch: operations["changeBeatThatRules"];
        trace?: never;
    };
    "/v1/beat-that/games/{id}/rounds": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Play a round
         * @description Starts a round if none is open, and rolls every turn that you can act for, until it needs someone else or an arrangement.
         */
        post: operations["playRound"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/beat-that/games/{id}/rolls": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Roll for the seat whose turn it is
         * @description Starts a round if none is open. The computer plays as soon as its turn comes.
         */
        post: operations["rollBeatThat"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/beat-that/games/{id}/arrangements": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Make a number from the rolled dice
         * @description For games with `arrange: manual`. Any order of the dice counts, also a poor one.
         */
        post: operations["arrange"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/beat-that/odds": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Count the rolls that beat a number */
        get: operations["getBeatThatOdds"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/beat-that/games/{id}/seats": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Take a seat, or come back to one */
        post: operations["joinBeatThatGame"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/beat-that/games/{id}/seats/{playerId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Leave, or as the host remove a player
         * @description What the seat has riding is played out and paid to its account. A stranger who is removed cannot come back, and the game gets a new inviteCode and watchKey.
         */
        delete: operations["leaveBeatThatGame"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/beat-that/games/{id}/end": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * End the game, as its host
         * @description The server first plays out whatever is open.
         */
        post: operations["endBeatThatGame"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/beat-that/games/{id}/events": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read a game's history */
        get: operations["listBeatThatEvents"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/beat-that/games/{id}/stream": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Follow a game live
         * @description Server-Sent Events. Each event comes unnamed, with its seq as `id`. After catching up, and after each action, the game comes as `event: game`. The stream closes after `ended`, so try it with `curl -N` or an EventSource: this page would wait for the end.
         */
        get: operations["streamBeatThatGame"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/craps/games": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List your games, or the lobby
         * @description The games that you host or sit in. `visibility=public` is the lobby: everyone's open public games, which needs no token.
         */
        get: operations["listCrapsGames"];
        put?: never;
        /** Start a game of craps */
        post: operations["createCrapsGame"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/craps/games/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read a game */
        get: operations["getCrapsGame"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/craps/games/{id}/wagers": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Play the classic game in one call
         * @description A pass bet, rolled until it is decided. 0 ends the game. It needs the only seat, no point and no open bet.
         */
        post: operations["wager"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/craps/games/{id}/bets": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Place bets
         * @description All of them, in order, or none. The same bet again adds to it.
         */
        post: operations["placeBets"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/craps/games/{id}/rolls": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Roll once, as the shooter */
        post: operations["rollCraps"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/craps/games/{id}/bets/{betId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Take a bet down, with its odds */
        delete: operations["removeBet"];
        options?: never;
        head?: never;
        /**
         * Raise or cut a bet, or call it on or off
         * @description A raise obeys the rules for placing, and a cut those for taking down. Odds above a lowered base's cap are returned.
         */
        patch: operations["changeBet"];
        trace?: never;
    };
    "/v1/craps/games/{id}/choices": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List what a seat can bet now */
        get: operations["listChoices"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/craps/bet-types": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List every bet, with what it pays and its house edge */
        get: operations["listBetTypes"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/craps/simulations": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Simulate a strategy
         * @description Plays many sessions by the rules of real games, with seeded dice, and stores nothing. sessions × rolls is at most 10000000.
         */
        post: operations["simulateCraps"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/craps/strategies": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the preset strategies */
        get: operations["listStrategies"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/craps/games/{id}/seats": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Take a seat, or come back to one */
        post: operations["joinCrapsGame"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/craps/games/{id}/seats/{playerId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Leave, or as the host remove a player
         * @description What the seat has riding is played out and paid to its account. A stranger who is removed cannot come back, and the game gets a new inviteCode and watchKey.
         */
        delete: operations["leaveCrapsGame"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/craps/games/{id}/end": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * End the game, as its host
         * @description The server first plays out whatever is open.
         */
        post: operations["endCrapsGame"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/craps/games/{id}/events": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read a game's history */
        get: operations["listCrapsEvents"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/craps/games/{id}/stream": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Follow a game live
         * @description Server-Sent Events. Each event comes unnamed, with its seq as `id`. After catching up, and after each action, the game comes as `event: game`. The stream closes after `ended`, so try it with `curl -N` or an EventSource: this page would wait for the end.
         */
        get: operations["streamCrapsGame"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/leaderboards/beat-that": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Rank players by their lifetime points */
        get: operations["getBeatThatLeaderboard"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/leaderboards/craps": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Rank players by their lifetime net */
        get: operations["getCrapsLeaderboard"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/invites/{code}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** See what a code invites you to */
        get: operations["getInvite"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/accounts": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List a player's accounts */
        get: operations["listAccounts"];
        put?: never;
        /**
         * Open an account
         * @description A game opens one by itself for a seat that has none.
         */
        post: operations["createAccount"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/accounts/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read an account */
        get: operations["getAccount"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/accounts/{id}/entries": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read an account's ledger */
        get: operations["listEntries"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/accounts/{id}/adjustments": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Add coins to an account, or take some away
         * @description For the operator, or for the owner's manager up to MAX_OPENING_BALANCE a time.
         */
        post: operations["adjustAccount"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/healthz": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Ask whether the process is alive */
        get: operations["getHealth"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/readyz": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Ask whether the database takes writes */
        get: operations["getReadiness"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/metrics": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read the Prometheus metrics
         * @description For the operator.
         */
        get: operations["getMetrics"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        NewPlayer: {
            name: string;
            /** @description True adds a player that you act for. It must be stated when a player's token is sent. */
            managed?: boolean;
            /** @description Your own id for a managed player, unique among yours. */
            externalId?: string | null;
            /** @description A managed player's class, team or channel. */
            group?: string | null;
        };
        CreatedPlayer: {
            id: string;
            name: string;
            managerId: string | null;
            externalId: string | null;
            group: string | null;
            /** Format: date-time */
            createdAt: string;
            /** @description Lifetime totals. Games with loaded dice count in none. */
            stats: {
                beatThat: {
                    rounds: number;
                    points: number;
                    arranged: number;
                    arrangedBest: number;
                };
                craps: {
                    wagered: number;
                    net: number;
                };
            };
            /** @description Shown only now. Send it as `Authorization: Bearer <token>`. */
            token?: string;
        };
        Problem: {
            /** @constant */
            type: "about:blank";
            title: string;
            status: number;
            /**
             * @description Stable: programs should decide by this.
             * @enum {string}
             */
            code: "invalid-request" | "unauthenticated" | "forbidden" | "signup-closed" | "loaded-dice-disabled" | "not-found" | "game-ended" | "game-full" | "already-seated" | "too-few-players" | "not-your-turn" | "stale-version" | "round-open" | "arrangement-due" | "nothing-to-arrange" | "table-not-clear" | "betting-open" | "bet-not-allowed" | "bet-locked" | "external-id-taken" | "player-seated" | "too-large" | "unsupported-media-type" | "insufficient-funds" | "bet-out-of-limits" | "not-an-arrangement" | "idempotency-key-reused" | "limit-exceeded" | "rate-limited" | "internal" | "unavailable";
            /** @description What was wrong, and what would be right. */
            detail: string;
            /** @description invalid-request: each wrong field. */
            errors?: {
                pointer: string;
                detail: string;
            }[];
            /** @description external-id-taken: its holder. player-seated: the player. */
            id?: string;
            /** @description not-your-turn, arrangement-due: whose turn it is. */
            playerId?: string;
            /** @description stale-version: the game's version now. */
            version?: number;
            /** @description insufficient-funds: the coins that are free. */
            balance?: number;
            /** @description insufficient-funds: the coins that it needs. */
            required?: number;
            /** @description bet-out-of-limits: the least that the bet may come to. */
            min?: number;
            /** @description bet-out-of-limits, limit-exceeded: the most. */
            max?: number;
            /** @description betting-open: when the dice can be rolled. */
            rollableAt?: string;
            /** @description rate-limited: the seconds to wait. */
            retryAfter?: number;
        };
        PlayerPage: {
            data: components["schemas"]["Player"][];
            /** @description Null on the last page. */
            nextCursor: string | null;
        };
        Player: {
            id: string;
            name: string;
            managerId: string | null;
            externalId: string | null;
            group: string | null;
            /** Format: date-time */
            createdAt: string;
            /** @description Lifetime totals. Games with loaded dice count in none. */
            stats: {
                beatThat: {
                    rounds: number;
                    points: number;
                    arranged: number;
                    arrangedBest: number;
                };
                craps: {
                    wagered: number;
                    net: number;
                };
            };
        };
        PlayerChange: {
            name?: string;
            group?: string | null;
        };
        NewToken: {
            /** @description Limits the token to reading and playing this game. */
            gameId?: string;
        };
        Token: {
            /** @description Shown only now. Send it as `Authorization: Bearer <token>`. */
            token: string;
        };
        NewBeatThatGame: {
            /**
             * @description In seat order. By default you alone; with [] you host without a seat.
             * @default [
             *       {}
             *     ]
             */
            players?: components["schemas"]["NewSeat"][];
            rules?: components["schemas"]["BeatThatRulesInput"];
            /** @default null */
            name?: string | null;
            /**
             * @description Your own id for it, unique among your open games.
             * @default null
             */
            externalId?: string | null;
            /**
             * @default private
             * @enum {string}
             */
            visibility?: "private" | "public";
            /**
             * @description Seats for players: the computer needs none.
             * @default 40
             */
            maxSeats?: number;
            /**
             * @description How long the server waits for an idle player. Unset, it becomes 120 when a stranger joins.
             * @default null
             */
            turnSeconds?: number | null;
            /** @description Faces to roll first, for tests. It needs ALLOW_LOADED_DICE=true. */
            loadedDice?: number[];
        };
        NewSeat: {
            /** @description You, which is the default, or a player that you manage. */
            playerId?: string;
            /** @description One of that player's accounts. By default its oldest, or a new one. */
            accountId?: string;
            /** @description Adds a new managed player. It stands alone. */
            name?: string;
        };
        BeatThatRulesInput: {
            /** @default 2 */
            dice?: number;
            /** @default 6 */
            sides?: number;
            /**
             * @default highest
             * @enum {string}
             */
            goal?: "highest" | "lowest";
            /**
             * @description Whether the server or the player makes the number.
             * @default auto
             * @enum {string}
             */
            arrange?: "auto" | "manual";
            /**
             * @default share
             * @enum {string}
             */
            ties?: "share" | "reroll";
            /**
             * @description Whether the computer plays, last.
             * @default true
             */
            computer?: boolean;
            /**
             * @description Null plays on until the game is ended.
             * @default null
             */
            rounds?: number | null;
            /**
             * @description What each seat pays into the pot of each round.
             * @default 0
             */
            stake?: number;
        };
        BeatThatGame: {
            id: string;
            /** @constant */
            type: "beat-that";
            name: string | null;
            /** @description Null for a reader who is not at the table. */
            externalId: string | null;
            /** @enum {string} */
            status: "open" | "ended";
            endReason: ("finished" | "quit" | "bust") | null;
            /** @description The seq of the last event. */
            version: number;
            hostId: string;
            /** @enum {string} */
            visibility: "private" | "public";
            maxSeats: number;
            turnSeconds: number | null;
            /** @description When the server will move for an idle player. */
            deadline: string | null;
            /** @description The SHA-256 of the next draw's seed, in hex. */
            commitment: string;
            loaded: boolean;
            /** @description Null for a reader who is not at the table. */
            inviteCode: string | null;
            /** @description Null for a reader who is not at the table. */
            watchKey: string | null;
            /** Format: date-time */
            createdAt: string;
            rules: components["schemas"]["BeatThatRules"];
            seats: components["schemas"]["BeatThatSeat"][];
            /** @description The open round, or else the last one. */
            round: components["schemas"]["Round"] | null;
            /** @description The seats with most points. Empty until someone has a point. */
            leaders: string[];
        };
        BeatThatRules: {
            /** @default 2 */
            dice: number;
            /** @default 6 */
            sides: number;
            /**
             * @default highest
             * @enum {string}
             */
            goal: "highest" | "lowest";
            /**
             * @description Whether the server or the player makes the number.
             * @default auto
             * @enum {string}
             */
            arrange: "auto" | "manual";
            /**
             * @default share
             * @enum {string}
             */
            ties: "share" | "reroll";
            /**
             * @description Whether the computer plays, last.
             * @default true
             */
            computer: boolean;
            /**
             * @description Null plays on until the game is ended.
             * @default null
             */
            rounds: number | null;
            /**
             * @description What each seat pays into the pot of each round.
             * @default 0
             */
            stake: number;
        };
        BeatThatSeat: {
            playerId: string;
            name: string;
            /** @enum {string} */
            status: "seated" | "left";
            /** @description Coins won less coins lost in this game. */
            net: number;
            points: number;
        };
        Round: {
            /** @description Counts from 1. */
            index: number;
            /** @enum {string} */
            status: "open" | "done";
            turn: {
                playerId: string;
                /** @enum {string} */
                awaiting: "roll" | "arrangement";
            } | null;
            /** @description The best number so far. */
            toBeat: number | null;
            turns: {
                playerId: string;
                dice: number[];
                /** @description Null until the dice are arranged. */
                number: number | null;
                /** @description The best number that the dice can make. Null until they are arranged. */
                best: number | null;
            }[];
            winners: string[];
        };
        BeatThatGamePage: {
            data: components["schemas"]["BeatThatGame"][];
            /** @description Null on the last page. */
            nextCursor: string | null;
        };
        BeatThatActionFields: {
            /** @description Who to act for: you, or a player that you manage. */
            playerId?: string;
            /** @description Refuses the action unless the game is at this version. */
            ifVersion?: number;
            /** @description Your share of the next draw's randomness. Send a fresh one with each roll. */
            clientSeed?: string;
        };
        BeatThatAction: {
            game: components["schemas"]["BeatThatGame"];
            events: components["schemas"]["BeatThatEvent"][];
            /** @description The acting seat's account. */
            account: components["schemas"]["Account"] | null;
        };
        BeatThatEvent: components["schemas"]["CreatedEvent"] | components["schemas"]["JoinedEvent"] | components["schemas"]["LeftEvent"] | components["schemas"]["DrawnEvent"] | components["schemas"]["ReseededEvent"] | components["schemas"]["EndedEvent"] | components["schemas"]["BeatThatRoundStartedEvent"] | components["schemas"]["BeatThatRolledEvent"] | components["schemas"]["BeatThatArrangedEvent"] | components["schemas"]["BeatThatRoundEndedEvent"] | components["schemas"]["BeatThatRulesChangedEvent"];
        CreatedEvent: {
            /** @description Counts from 1, without gaps. */
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "created";
            gameId: string;
            commitment: string;
            loaded: boolean;
            /** @description One plain English line. */
            text: string;
        };
        JoinedEvent: {
            /** @description Counts from 1, without gaps. */
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "joined";
            playerId: string;
            /** @description One plain English line. */
            text: string;
        };
        LeftEvent: {
            /** @description Counts from 1, without gaps. */
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "left";
            playerId: string;
            /** @enum {string} */
            reason: "quit" | "removed" | "bust" | "idle";
            /** @description One plain English line. */
            text: string;
        };
        DrawnEvent: {
            /** @description Counts from 1, without gaps. */
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "drawn";
            draw: number;
            sides: number;
            serverSeed: string;
            clientSeeds: string[];
            nextCommitment: string;
            /** @description One plain English line. */
            text: string;
        };
        ReseededEvent: {
            /** @description Counts from 1, without gaps. */
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "reseeded";
            commitment: string;
            /** @description One plain English line. */
            text: string;
        };
        EndedEvent: {
            /** @description Counts from 1, without gaps. */
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "ended";
            /** @enum {string} */
            reason: "finished" | "quit" | "bust";
            /** @description One plain English line. */
            text: string;
        };
        BeatThatRoundStartedEvent: {
            /** @description Counts from 1, without gaps. */
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "roundStarted";
            index: number;
            /** @enum {string} */
            goal: "highest" | "lowest";
            stake: number;
            /** @description One plain English line. */
            text: string;
        };
        BeatThatRolledEvent: {
            /** @description Counts from 1, without gaps. */
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "rolled";
            playerId: string;
            dice: number[];
            /** @description One plain English line. */
            text: string;
        };
        BeatThatArrangedEvent: {
            /** @description Counts from 1, without gaps. */
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "arranged";
            playerId: string;
            number: number;
            best: number;
            /** @description False when the server made the number. */
            byHand: boolean;
            /** @description One plain English line. */
            text: string;
        };
        BeatThatRoundEndedEvent: {
            /** @description Counts from 1, without gaps. */
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "roundEnded";
            index: number;
            /** @description Who played in it. */
            playerIds: string[];
            winners: string[];
            /** @description Each winner's share of the pot. */
            prize: number;
            /** @description Every seat's total so far. */
            points: {
                playerId: string;
                points: number;
            }[];
            /** @description One plain English line. */
            text: string;
        };
        BeatThatRulesChangedEvent: {
            /** @description Counts from 1, without gaps. */
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "rulesChanged";
            rules: components["schemas"]["BeatThatRules"];
            /** @description One plain English line. */
            text: string;
        };
        Account: {
            id: string;
            playerId: string;
            /** @description Free to bet. */
            balance: number;
            /** @description Lying on tables. */
            inPlay: number;
            /** @description The seq of the last entry. */
            version: number;
            /** Format: date-time */
            createdAt: string;
        };
        Arrangement: {
            /** @description Who to act for: you, or a player that you manage. */
            playerId?: string;
            /** @description Refuses the action unless the game is at this version. */
            ifVersion?: number;
            /** @description Your share of the next draw's randomness. Send a fresh one with each roll. */
            clientSeed?: string;
            number: number;
        };
        BeatThatRulesChange: {
            /** @description Who to act for: you, or a player that you manage. */
            playerId?: string;
            /** @description Refuses the action unless the game is at this version. */
            ifVersion?: number;
            /** @description Your share of the next draw's randomness. Send a fresh one with each roll. */
            clientSeed?: string;
            rules: {
                dice?: number;
                sides?: number;
                /** @enum {string} */
                goal?: "highest" | "lowest";
                /**
                 * @description Whether the server or the player makes the number.
                 * @enum {string}
                 */
                arrange?: "auto" | "manual";
            };
        };
        BeatThatOdds: {
            /** @description Rolls whose best number beats toBeat. */
            win: number;
            tie: number;
            lose: number;
            /** @description All rolls: sides to the power of dice. */
            outcomes: number;
        };
        BeatThatJoining: {
            /** @description Who to act for: you, or a player that you manage. */
            playerId?: string;
            /** @description Refuses the action unless the game is at this version. */
            ifVersion?: number;
            /** @description Your share of the next draw's randomness. Send a fresh one with each roll. */
            clientSeed?: string;
            /** @description In any letter case. A private game needs it from those who are not yet at its table. */
            inviteCode?: string;
            /** @description One of the player's own accounts. By default its oldest, or a new one. */
            accountId?: string;
        };
        BeatThatEventPage: {
            data: components["schemas"]["BeatThatEvent"][];
            /** @description Null on the last page. */
            nextCursor: string | null;
        };
        NewCrapsGame: {
            /**
             * @description In seat order. By default you alone; with [] you host without a seat.
             * @default [
             *       {}
             *     ]
             */
            players?: components["schemas"]["NewSeat"][];
            rules?: components["schemas"]["CrapsRulesInput"];
            /** @default null */
            name?: string | null;
            /**
             * @description Your own id for it, unique among your open games.
             * @default null
             */
            externalId?: string | null;
            /**
             * @default private
             * @enum {string}
             */
            visibility?: "private" | "public";
            /**
             * @description Seats for players: the computer needs none.
             * @default 14
             */
            maxSeats?: number;
            /**
             * @description How long the server waits for an idle player. Unset, it becomes 120 when a stranger joins.
             * @default null
             */
            turnSeconds?: number | null;
            /** @description Faces to roll first, for tests. It needs ALLOW_LOADED_DICE=true. */
            loadedDice?: number[];
        };
        CrapsRulesInput: {
            /**
             * @default classic
             * @enum {string}
             */
            variant?: "classic" | "crapless";
            /**
             * @description How many times its base an odds bet may be.
             * @default 3-4-5
             */
            odds?: "3-4-5" | number;
            /**
             * @description What the field pays on a 2, to 1.
             * @default 2
             * @enum {number}
             */
            field2?: 2 | 3;
            /**
             * @description What the field pays on a 12, to 1.
             * @default 3
             * @enum {number}
             */
            field12?: 2 | 3;
            /**
             * @description When buy and lay bets pay their 5%.
             * @default upFront
             * @enum {string}
             */
            commission?: "upFront" | "onWin";
            /** @default false */
            hardwaysOnComeOut?: boolean;
            /** @default 1 */
            minBet?: number;
            /** @default 1000000000 */
            maxBet?: number;
            /**
             * @description The pause for betting after each roll.
             * @default 0
             */
            betSeconds?: number;
        };
        CrapsGame: {
            id: string;
            /** @constant */
            type: "craps";
            name: string | null;
            /** @description Null for a reader who is not at the table. */
            externalId: string | null;
            /** @enum {string} */
            status: "open" | "ended";
            endReason: ("finished" | "quit" | "bust") | null;
            /** @description The seq of the last event. */
            version: number;
            hostId: string;
            /** @enum {string} */
            visibility: "private" | "public";
            maxSeats: number;
            turnSeconds: number | null;
            /** @description When the server will move for an idle player. */
            deadline: string | null;
            /** @description The SHA-256 of the next draw's seed, in hex. */
            commitment: string;
            loaded: boolean;
            /** @description Null for a reader who is not at the table. */
            inviteCode: string | null;
            /** @description Null for a reader who is not at the table. */
            watchKey: string | null;
            /** Format: date-time */
            createdAt: string;
            rules: components["schemas"]["CrapsRules"];
            seats: components["schemas"]["CrapsSeat"][];
            point: number | null;
            shooterId: string | null;
            rollCount: number;
            /** @description betSeconds after the last roll. Null before the first. */
            rollableAt: string | null;
            lastRoll: {
                dice: number[];
                total: number;
                /** @enum {string} */
                outcome: "natural" | "craps" | "pointSet" | "pointMade" | "sevenOut" | "none";
            } | null;
            bets: components["schemas"]["Bet"][];
        };
        CrapsRules: {
            /**
             * @default classic
             * @enum {string}
             */
            variant: "classic" | "crapless";
            /**
             * @description How many times its base an odds bet may be.
             * @default 3-4-5
             */
            odds: "3-4-5" | number;
            /**
             * @description What the field pays on a 2, to 1.
             * @default 2
             * @enum {number}
             */
            field2: 2 | 3;
            /**
             * @description What the field pays on a 12, to 1.
             * @default 3
             * @enum {number}
             */
            field12: 2 | 3;
            /**
             * @description When buy and lay bets pay their 5%.
             * @default upFront
             * @enum {string}
             */
            commission: "upFront" | "onWin";
            /** @default false */
            hardwaysOnComeOut: boolean;
            /** @default 1 */
            minBet: number;
            /** @default 1000000000 */
            maxBet: number;
            /**
             * @description The pause for betting after each roll.
             * @default 0
             */
            betSeconds: number;
        };
        CrapsSeat: {
            playerId: string;
            name: string;
            /** @enum {string} */
            status: "seated" | "left";
            /** @description Coins won less coins lost in this game. */
            net: number;
        };
        Bet: {
            id: string;
            playerId: string;
            type: components["schemas"]["BetType"];
            number: number | null;
            faces: number[] | null;
            amount: number;
            /** @description Commission paid up front, which counts as in play. */
            commission: number;
            /** @description Null is the table's default. */
            call: ("on" | "off") | null;
            /** @description A side bet's totals so far, in rising order. Null for other bets. */
            progress: number[] | null;
            /** @description Whether it is on for the next roll. */
            working: boolean;
            /** @description The net win, or null where it depends on the dice. */
            toWin: number | null;
            removable: boolean;
            /** @description Such as "Place 6". */
            name: string;
            /** @description A heading to list it under, such as "Side bets". */
            group: string;
            /** @description When it wins, in one plain sentence. */
            description: string;
            /** @description Whether it can be called on or off. */
            callable: boolean;
        };
        /** @enum {string} */
        BetType: "pass" | "dontPass" | "come" | "dontCome" | "put" | "passOdds" | "comeOdds" | "putOdds" | "dontPassOdds" | "dontComeOdds" | "place" | "buy" | "placeToLose" | "lay" | "big6" | "big8" | "hardway" | "field" | "anySeven" | "anyCraps" | "two" | "three" | "eleven" | "twelve" | "hop" | "crapsEleven" | "horn" | "hornHigh" | "world" | "fire" | "small" | "tall" | "all" | "repeater";
        CrapsGamePage: {
            data: components["schemas"]["CrapsGame"][];
            /** @description Null on the last page. */
            nextCursor: string | null;
        };
        Wager: {
            /** @description Who to act for: you, or a player that you manage. */
            playerId?: string;
            /** @description Refuses the action unless the game is at this version. */
            ifVersion?: number;
            /** @description Your share of the next draw's randomness. Send a fresh one with each roll. */
            clientSeed?: string;
            /** @description Refuses the action unless the table has had this many rolls, so that a late bet cannot ride the wrong one. */
            ifRollCount?: number;
            amount: number;
        };
        WagerAction: {
            /** @enum {string} */
            outcome: "win" | "lose" | "quit";
            game: components["schemas"]["CrapsGame"];
            events: components["schemas"]["CrapsEvent"][];
            /** @description The acting seat's account. */
            account: components["schemas"]["Account"] | null;
        };
        CrapsEvent: components["schemas"]["CreatedEvent"] | components["schemas"]["JoinedEvent"] | components["schemas"]["LeftEvent"] | components["schemas"]["DrawnEvent"] | components["schemas"]["ReseededEvent"] | components["schemas"]["EndedEvent"] | components["schemas"]["CrapsBetPlacedEvent"] | components["schemas"]["CrapsBetChangedEvent"] | components["schemas"]["CrapsBetRemovedEvent"] | components["schemas"]["CrapsRolledEvent"];
        CrapsBetPlacedEvent: {
            /** @description Counts from 1, without gaps. */
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "betPlaced";
            bet: components["schemas"]["Bet"];
            /** @description One plain English line. */
            text: string;
        };
        CrapsBetChangedEvent: {
            /** @description Counts from 1, without gaps. */
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "betChanged";
            bet: components["schemas"]["Bet"];
            /** @description One plain English line. */
            text: string;
        };
        CrapsBetRemovedEvent: {
            /** @description Counts from 1, without gaps. */
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "betRemoved";
            bet: components["schemas"]["Bet"];
            /** @description One plain English line. */
            text: string;
        };
        CrapsRolledEvent: {
            /** @description Counts from 1, without gaps. */
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "rolled";
            playerId: string;
            dice: number[];
            total: number;
            /** @enum {string} */
            outcome: "natural" | "craps" | "pointSet" | "pointMade" | "sevenOut" | "none";
            /** @description The point after the roll. */
            point: number | null;
            nextShooterId: string;
            moves: {
                betId: string;
                number: number;
            }[];
            settlements: components["schemas"]["Settlement"][];
            /** @description One plain English line. */
            text: string;
        };
        Settlement: {
            betId: string;
            playerId: string;
            type: components["schemas"]["BetType"];
            number: number | null;
            faces: number[] | null;
            amount: number;
            /** @enum {string} */
            outcome: "win" | "lose" | "push";
            /** @description The change in balance + inPlay. */
            net: number;
            staysUp: boolean;
        };
        Bets: {
            /** @description Who to act for: you, or a player that you manage. */
            playerId?: string;
            /** @description Refuses the action unless the game is at this version. */
            ifVersion?: number;
            /** @description Your share of the next draw's randomness. Send a fresh one with each roll. */
            clientSeed?: string;
            /** @description Refuses the action unless the table has had this many rolls, so that a late bet cannot ride the wrong one. */
            ifRollCount?: number;
            bets: components["schemas"]["BetRequest"][];
        };
        BetRequest: {
            type: components["schemas"]["BetType"];
            amount: number;
            /** @description For bets on a number, such as place, hardway and odds. */
            number?: number | null;
            /** @description For a hop bet, in either order. */
            faces?: number[] | null;
            /** @description Keeps the bet on or off, whatever the table's default. */
            call?: ("on" | "off") | null;
        };
        CrapsAction: {
            game: components["schemas"]["CrapsGame"];
            events: components["schemas"]["CrapsEvent"][];
            /** @description The acting seat's account. */
            account: components["schemas"]["Account"] | null;
        };
        CrapsRoll: {
            /** @description Who to act for: you, or a player that you manage. */
            playerId?: string;
            /** @description Refuses the action unless the game is at this version. */
            ifVersion?: number;
            /** @description Your share of the next draw's randomness. Send a fresh one with each roll. */
            clientSeed?: string;
            /** @description Refuses the action unless the table has had this many rolls, so that a late bet cannot ride the wrong one. */
            ifRollCount?: number;
            /** @description The shooter's own, placed first. */
            bets?: components["schemas"]["BetRequest"][];
        };
        BetChange: {
            /** @description Who to act for: you, or a player that you manage. */
            playerId?: string;
            /** @description Refuses the action unless the game is at this version. */
            ifVersion?: number;
            /** @description Your share of the next draw's randomness. Send a fresh one with each roll. */
            clientSeed?: string;
            /** @description Refuses the action unless the table has had this many rolls, so that a late bet cannot ride the wrong one. */
            ifRollCount?: number;
            /** @description The new total. */
            amount?: number;
            /** @description Null goes back to the table's default. */
            call?: ("on" | "off") | null;
        };
        Choices: {
            data: components["schemas"]["Choice"][];
            account: components["schemas"]["Account"];
        };
        Choice: {
            type: components["schemas"]["BetType"];
            number: number | null;
            faces: number[] | null;
            /** @description The least that can be added. */
            min: number;
            /** @description The most that can be added. */
            max: number;
            /** @description The smallest stake on which nothing is rounded. */
            unit: number;
        };
        Catalogue: {
            data: components["schemas"]["CatalogueRow"][];
        };
        CatalogueRow: {
            type: components["schemas"]["BetType"];
            number: number | null;
            faces: number[] | null;
            /** @description Such as "Place 6". */
            name: string;
            /** @description A heading to list it under, such as "Side bets". */
            group: string;
            /** @description When it wins, in one plain sentence. */
            description: string;
            /** @description Whether it can be called on or off. */
            callable: boolean;
            /** @description In words, such as "7:6". */
            pays: string;
            /** @description Each way to win. */
            payouts: components["schemas"]["Payout"][];
            /** @description Of the stake for a buy bet, and of the win for a lay bet. 0 for the others. */
            commissionPercent: number;
            /** @description The smallest stake on which nothing is rounded. */
            unit: number;
            houseEdge: {
                /** @description Exact, such as "7/495" or "0". */
                fraction: string;
                /** @description Rounded to four places. */
                percent: number;
            };
        };
        /** @description Pays `win` coins for every `per` staked. */
        Payout: {
            win: number;
            per: number;
            /** @description What earns it, such as "on 2, 12". */
            when?: string;
        };
        Simulation: {
            /** @default {} */
            rules?: components["schemas"]["CrapsRulesInput"];
            strategy: components["schemas"]["Strategy"];
            /** @description The coins that each session starts with. */
            bankroll: number;
            sessions: number;
            /** @description The most in one session. Bets that still ride are then played out. */
            rolls: number;
            /** @description The same seed gives the same dice. By default a new one is chosen. */
            seed?: number;
            /** @description A session stops once it is this many coins ahead. */
            stopWin?: number;
            /** @description A session stops once it is this many coins behind. */
            stopLoss?: number;
        };
        /** @description Either `{ preset, unit }` or `{ bets }`. */
        Strategy: {
            /** @enum {string} */
            preset?: "passLine" | "passWithOdds" | "dontPassWithOdds" | "threePointMolly" | "threePointDolly" | "placeSixEight" | "placeInside" | "ironCross" | "fieldMartingale";
            /** @description The preset's stake, by default 10. */
            unit?: number;
            /** @description The bets to keep up. Before each roll they are tried in this order. */
            bets?: components["schemas"]["StrategyBet"][];
            /** @description A label, which changes nothing. */
            name?: string;
            /** @description Likewise. */
            description?: string;
        };
        StrategyBet: {
            type: components["schemas"]["BetType"];
            /** @description For bets on a number, such as place, hardway and odds. */
            number?: number | null;
            /** @description For a hop bet, in either order. */
            faces?: number[] | null;
            /** @description The starting stake. Odds may give `multiple` instead. */
            amount?: number;
            /** @description For odds: so many times their base, or all that the table allows. Laid odds are sized to win that. */
            multiple?: "max" | number;
            /**
             * @description Keeps the bet working on a come-out.
             * @constant
             */
            call?: "on";
            /** @description It is placed or changed only while all of these hold. */
            when?: {
                /** @description Only while a point is set, while none is, or while it is one of these numbers. */
                point?: ("on" | "off") | number[];
                /** @description Only while fewer come and don't come bets than this are on the table. */
                comeBetsBelow?: number;
            };
            /**
             * @description The next stake. `press` adds `amount`. The default is `reset`.
             * @enum {string}
             */
            afterWin?: "reset" | "keep" | "press" | "double";
            /**
             * @description Likewise.
             * @enum {string}
             */
            afterLoss?: "reset" | "keep" | "press" | "double";
            /** @description Pressing and doubling stop here. */
            maxAmount?: number;
        };
        SimulationReport: {
            /** @description Send it again for the same dice. */
            seed: number;
            sessions: number;
            /** @description Over all sessions, without playOutRolls. */
            rolls: number;
            /** @description The rolls that decided what still rode when sessions stopped. */
            playOutRolls: number;
            /** @description All settled stakes, pushes included. */
            wagered: number;
            /** @description The player's gain over all sessions. */
            net: number;
            /** @description The house's measured edge: -net / wagered. Null if nothing was wagered. */
            edge: number | null;
            /** @description Null if fewer than two shooters' hands settled a bet. */
            edgeStandardError: number | null;
            /** @description The share of sessions that ended ahead. */
            winRate: number;
            /** @description The share that ended with too little for the strategy's cheapest bet. */
            bustRate: number;
            finalBankroll: {
                mean: number;
                min: number;
                p5: number;
                median: number;
                p95: number;
                max: number;
            };
            /** @description Final bankrolls, in up to 20 equal bins. Both ends are included. */
            histogram: {
                from: number;
                to: number;
                sessions: number;
            }[];
        };
        PresetPage: {
            data: components["schemas"]["Preset"][];
            /** @description Null on the last page. */
            nextCursor: string | null;
        };
        Preset: {
            /** @enum {string} */
            name: "passLine" | "passWithOdds" | "dontPassWithOdds" | "threePointMolly" | "threePointDolly" | "placeSixEight" | "placeInside" | "ironCross" | "fieldMartingale";
            description: string;
            bets: components["schemas"]["StrategyBet"][];
        };
        CrapsJoining: {
            /** @description Who to act for: you, or a player that you manage. */
            playerId?: string;
            /** @description Refuses the action unless the game is at this version. */
            ifVersion?: number;
            /** @description Your share of the next draw's randomness. Send a fresh one with each roll. */
            clientSeed?: string;
            /** @description Refuses the action unless the table has had this many rolls, so that a late bet cannot ride the wrong one. */
            ifRollCount?: number;
            /** @description In any letter case. A private game needs it from those who are not yet at its table. */
            inviteCode?: string;
            /** @description One of the player's own accounts. By default its oldest, or a new one. */
            accountId?: string;
        };
        CrapsEventPage: {
            data: components["schemas"]["CrapsEvent"][];
            /** @description Null on the last page. */
            nextCursor: string | null;
        };
        StandingPage: {
            data: components["schemas"]["Standing"][];
            /** @description Null on the last page. */
            nextCursor: string | null;
        };
        /** @description externalId, group and stats come with the managed scope. */
        Standing: {
            /** @description Ties share a rank. */
            rank: number;
            playerId: string;
            name: string;
            score: number;
            externalId?: string | null;
            group?: string | null;
            /** @description Lifetime totals. Games with loaded dice count in none. */
            stats?: {
                beatThat: {
                    rounds: number;
                    points: number;
                    arranged: number;
                    arrangedBest: number;
                };
                craps: {
                    wagered: number;
                    net: number;
                };
            };
        };
        Invite: components["schemas"]["BeatThatInvite"] | components["schemas"]["CrapsInvite"];
        BeatThatInvite: {
            /** @constant */
            type: "beat-that";
            gameId: string;
            name: string | null;
            rules: components["schemas"]["BeatThatRules"];
            turnSeconds: number | null;
            loaded: boolean;
        };
        CrapsInvite: {
            /** @constant */
            type: "craps";
            gameId: string;
            name: string | null;
            rules: components["schemas"]["CrapsRules"];
            turnSeconds: number | null;
            loaded: boolean;
        };
        NewAccount: {
            /** @description By default 1000, or the server's MAX_OPENING_BALANCE if that is lower. */
            balance?: number;
            /** @description A player that you manage. The operator may name anyone. */
            playerId?: string;
        };
        AccountPage: {
            data: components["schemas"]["Account"][];
            /** @description Null on the last page. */
            nextCursor: string | null;
        };
        EntryPage: {
            data: components["schemas"]["Entry"][];
            /** @description Null on the last page. */
            nextCursor: string | null;
        };
        Entry: {
            seq: number;
            /** Format: date-time */
            at: string;
            /** @enum {string} */
            kind: "opening" | "game" | "adjustment";
            gameId: string | null;
            note: string | null;
            balanceChange: number;
            inPlayChange: number;
            balance: number;
            inPlay: number;
        };
        Adjustment: {
            amount: number;
            /** @description Why. It stays in the ledger for good. */
            note: string;
        };
        Health: {
            /** @constant */
            status: "ok";
        };
    };
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type $defs = Record<string, never>;
export interface operations {
    listPlayers: {
        parameters: {
            query?: {
                externalId?: string;
                group?: string;
                limit?: number;
                /** @description The nextCursor of the page before. */
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Oldest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PlayerPage"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    createPlayer: {
        parameters: {
            query?: never;
            header?: {
                /** @description Up to 255 characters. For 24 hours, a repeat gets the first answer and changes nothing. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewPlayer"];
            };
        };
        responses: {
            /** @description The player, with its token after a sign-up. */
            201: {
                headers: {
                    /** @description Where it can be read. */
                    Location?: string;
                    /** @description This is a stored answer. */
                    "Idempotent-Replayed"?: "true";
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CreatedPlayer"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `signup-closed` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `external-id-taken` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported-media-type` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency-key-reused`, `limit-exceeded` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getPlayer: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description A player's id, or `me`. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The player. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Player"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    deletePlayer: {
        parameters: {
            query?: never;
            header?: {
                /** @description Up to 255 characters. For 24 hours, a repeat gets the first answer and changes nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @description A player's id, or `me`. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Erased. */
            204: {
                headers: {
                    /** @description This is a stored answer. */
                    "Idempotent-Replayed"?: "true";
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `player-seated` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported-media-type` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency-key-reused` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    updatePlayer: {
        parameters: {
            query?: never;
            header?: {
                /** @description Up to 255 characters. For 24 hours, a repeat gets the first answer and changes nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @description A player's id, or `me`. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["PlayerChange"];
            };
        };
        responses: {
            /** @description The player. */
            200: {
                headers: {
                    /** @description This is a stored answer. */
                    "Idempotent-Replayed"?: "true";
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Player"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported-media-type` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency-key-reused` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    createToken: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description A player's id, or `me`. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["NewToken"];
            };
        };
        responses: {
            /** @description The token. */
            201: {
                headers: {
                    /** @description Where it can be read. */
                    Location?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Token"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported-media-type` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `limit-exceeded` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    revokeTokens: {
        parameters: {
            query?: never;
            header?: {
                /** @description Up to 255 characters. For 24 hours, a repeat gets the first answer and changes nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @description A player's id, or `me`. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Revoked. */
            204: {
                headers: {
                    /** @description This is a stored answer. */
                    "Idempotent-Replayed"?: "true";
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported-media-type` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency-key-reused` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listBeatThatGames: {
        parameters: {
            query?: {
                status?: "open" | "ended";
                /** @description Only the games that this player sits in: you, or one that you manage. */
                playerId?: string;
                externalId?: string;
                visibility?: "private" | "public";
                limit?: number;
                /** @description The nextCursor of the page before. */
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BeatThatGamePage"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    createBeatThatGame: {
        parameters: {
            query?: never;
            header?: {
                /** @description Up to 255 characters. For 24 hours, a repeat gets the first answer and changes nothing. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["NewBeatThatGame"];
            };
        };
        responses: {
            /** @description The game, with you as its host. */
            201: {
                headers: {
                    /** @description Where it can be read. */
                    Location?: string;
                    /** @description This is a stored answer. */
                    "Idempotent-Replayed"?: "true";
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BeatThatGame"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `loaded-dice-disabled` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game-full`, `already-seated`, `external-id-taken` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported-media-type` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency-key-reused`, `limit-exceeded` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getBeatThatGame: {
        parameters: {
            query?: {
                /** @description Lets a reader without a token, such as an EventSource, read this one game. */
                watchKey?: string;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The game. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BeatThatGame"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    changeBeatThatRules: {
        parameters: {
            query?: never;
            header?: {
                /** @description Up to 255 characters. For 24 hours, a repeat gets the first answer and changes nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["BeatThatRulesChange"];
            };
        };
        responses: {
            /** @description The game after the action, the events that it made, and the acting seat's account. */
            200: {
                headers: {
                    /** @description This is a stored answer. */
                    "Idempotent-Replayed"?: "true";
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BeatThatAction"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game-ended`, `stale-version`, `round-open` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported-media-type` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency-key-reused` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    playRound: {
        parameters: {
            query?: never;
            header?: {
                /** @description Up to 255 characters. For 24 hours, a repeat gets the first answer and changes nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["BeatThatActionFields"];
            };
        };
        responses: {
            /** @description The game after the action, the events that it made, and the acting seat's account. */
            200: {
                headers: {
                    /** @description This is a stored answer. */
                    "Idempotent-Replayed"?: "true";
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BeatThatAction"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game-ended`, `too-few-players`, `not-your-turn`, `stale-version`, `arrangement-due` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported-media-type` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency-key-reused` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    rollBeatThat: {
        parameters: {
            query?: never;
            header?: {
                /** @description Up to 255 characters. For 24 hours, a repeat gets the first answer and changes nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["BeatThatActionFields"];
            };
        };
        responses: {
            /** @description The game after the action, the events that it made, and the acting seat's account. */
            200: {
                headers: {
                    /** @description This is a stored answer. */
                    "Idempotent-Replayed"?: "true";
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BeatThatAction"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game-ended`, `too-few-players`, `not-your-turn`, `stale-version`, `arrangement-due` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported-media-type` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency-key-reused` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    arrange: {
        parameters: {
            query?: never;
            header?: {
                /** @description Up to 255 characters. For 24 hours, a repeat gets the first answer and changes nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Arrangement"];
            };
        };
        responses: {
            /** @description The game after the action, the events that it made, and the acting seat's account. */
            200: {
                headers: {
                    /** @description This is a stored answer. */
                    "Idempotent-Replayed"?: "true";
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BeatThatAction"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game-ended`, `not-your-turn`, `stale-version`, `nothing-to-arrange` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported-media-type` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-an-arrangement`, `idempotency-key-reused` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getBeatThatOdds: {
        parameters: {
            query: {
                dice?: number;
                sides?: number;
                goal?: "highest" | "lowest";
                toBeat: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Exact counts for one roll, arranged as well as it can be. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BeatThatOdds"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    joinBeatThatGame: {
        parameters: {
            query?: never;
            header?: {
                /** @description Up to 255 characters. For 24 hours, a repeat gets the first answer and changes nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["BeatThatJoining"];
            };
        };
        responses: {
            /** @description The game after the action, the events that it made, and the acting seat's account. */
            200: {
                headers: {
                    /** @description This is a stored answer. */
                    "Idempotent-Replayed"?: "true";
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BeatThatAction"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game-ended`, `game-full`, `already-seated`, `stale-version`, `bet-locked` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported-media-type` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency-key-reused`, `limit-exceeded` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    leaveBeatThatGame: {
        parameters: {
            query?: {
                /** @description Who to act for: you, or a player that you manage. */
                playerId?: string;
                /** @description Refuses the action unless the game is at this version. */
                ifVersion?: number;
                /** @description Your share of the next draw's randomness. Send a fresh one with each roll. */
                clientSeed?: string;
            };
            header?: {
                /** @description Up to 255 characters. For 24 hours, a repeat gets the first answer and changes nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
                /** @description A player's id, or `me`. */
                playerId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The game after the action, the events that it made, and the acting seat's account. */
            200: {
                headers: {
                    /** @description This is a stored answer. */
                    "Idempotent-Replayed"?: "true";
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BeatThatAction"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game-ended`, `stale-version` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported-media-type` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency-key-reused` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    endBeatThatGame: {
        parameters: {
            query?: never;
            header?: {
                /** @description Up to 255 characters. For 24 hours, a repeat gets the first answer and changes nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["BeatThatActionFields"];
            };
        };
        responses: {
            /** @description The game after the action, the events that it made, and the acting seat's account. */
            200: {
                headers: {
                    /** @description This is a stored answer. */
                    "Idempotent-Replayed"?: "true";
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BeatThatAction"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game-ended`, `stale-version` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported-media-type` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency-key-reused` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listBeatThatEvents: {
        parameters: {
            query?: {
                /** @description Lets a reader without a token, such as an EventSource, read this one game. */
                watchKey?: string;
                /** @description Only events with a higher seq. */
                after?: number;
                limit?: number;
                /** @description The nextCursor of the page before. */
                cursor?: string;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Oldest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BeatThatEventPage"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    streamBeatThatGame: {
        parameters: {
            query?: {
                /** @description Lets a reader without a token, such as an EventSource, read this one game. */
                watchKey?: string;
                /** @description Only events with a higher seq. */
                after?: number;
            };
            header?: {
                /** @description The last seq received. It overrides `after`. */
                "Last-Event-ID"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Every event once, in order. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/event-stream": string;
                };
            };
            /** @description The game has ended, and nothing is left to send. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listCrapsGames: {
        parameters: {
            query?: {
                status?: "open" | "ended";
                /** @description Only the games that this player sits in: you, or one that you manage. */
                playerId?: string;
                externalId?: string;
                visibility?: "private" | "public";
                limit?: number;
                /** @description The nextCursor of the page before. */
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CrapsGamePage"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    createCrapsGame: {
        parameters: {
            query?: never;
            header?: {
                /** @description Up to 255 characters. For 24 hours, a repeat gets the first answer and changes nothing. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["NewCrapsGame"];
            };
        };
        responses: {
            /** @description The game, with you as its host. */
            201: {
                headers: {
                    /** @description Where it can be read. */
                    Location?: string;
                    /** @description This is a stored answer. */
                    "Idempotent-Replayed"?: "true";
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CrapsGame"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `loaded-dice-disabled` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game-full`, `already-seated`, `external-id-taken` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported-media-type` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency-key-reused`, `limit-exceeded` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getCrapsGame: {
        parameters: {
            query?: {
                /** @description Lets a reader without a token, such as an EventSource, read this one game. */
                watchKey?: string;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The game. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CrapsGame"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    wager: {
        parameters: {
            query?: never;
            header?: {
                /** @description Up to 255 characters. For 24 hours, a repeat gets the first answer and changes nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Wager"];
            };
        };
        responses: {
            /** @description The game after the action, the events that it made, and the acting seat's account. */
            200: {
                headers: {
                    /** @description This is a stored answer. */
                    "Idempotent-Replayed"?: "true";
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WagerAction"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game-ended`, `stale-version`, `table-not-clear`, `betting-open` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported-media-type` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `insufficient-funds`, `bet-out-of-limits`, `idempotency-key-reused`, `limit-exceeded` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    placeBets: {
        parameters: {
            query?: never;
            header?: {
                /** @description Up to 255 characters. For 24 hours, a repeat gets the first answer and changes nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Bets"];
            };
        };
        responses: {
            /** @description The game after the action, the events that it made, and the acting seat's account. */
            200: {
                headers: {
                    /** @description This is a stored answer. */
                    "Idempotent-Replayed"?: "true";
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CrapsAction"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game-ended`, `stale-version`, `bet-not-allowed` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported-media-type` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `insufficient-funds`, `bet-out-of-limits`, `idempotency-key-reused`, `limit-exceeded` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    rollCraps: {
        parameters: {
            query?: never;
            header?: {
                /** @description Up to 255 characters. For 24 hours, a repeat gets the first answer and changes nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["CrapsRoll"];
            };
        };
        responses: {
            /** @description The game after the action, the events that it made, and the acting seat's account. */
            200: {
                headers: {
                    /** @description This is a stored answer. */
                    "Idempotent-Replayed"?: "true";
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CrapsAction"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game-ended`, `not-your-turn`, `stale-version`, `betting-open`, `bet-not-allowed` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported-media-type` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `insufficient-funds`, `bet-out-of-limits`, `idempotency-key-reused`, `limit-exceeded` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    removeBet: {
        parameters: {
            query?: {
                /** @description Who to act for: you, or a player that you manage. */
                playerId?: string;
                /** @description Refuses the action unless the game is at this version. */
                ifVersion?: number;
                /** @description Your share of the next draw's randomness. Send a fresh one with each roll. */
                clientSeed?: string;
                /** @description Refuses the action unless the table has had this many rolls, so that a late bet cannot ride the wrong one. */
                ifRollCount?: number;
            };
            header?: {
                /** @description Up to 255 characters. For 24 hours, a repeat gets the first answer and changes nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
                betId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The game after the action, the events that it made, and the acting seat's account. */
            200: {
                headers: {
                    /** @description This is a stored answer. */
                    "Idempotent-Replayed"?: "true";
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CrapsAction"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game-ended`, `stale-version`, `bet-locked` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported-media-type` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency-key-reused` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    changeBet: {
        parameters: {
            query?: never;
            header?: {
                /** @description Up to 255 characters. For 24 hours, a repeat gets the first answer and changes nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
                betId: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["BetChange"];
            };
        };
        responses: {
            /** @description The game after the action, the events that it made, and the acting seat's account. */
            200: {
                headers: {
                    /** @description This is a stored answer. */
                    "Idempotent-Replayed"?: "true";
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CrapsAction"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game-ended`, `stale-version`, `bet-not-allowed`, `bet-locked` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported-media-type` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `insufficient-funds`, `bet-out-of-limits`, `idempotency-key-reused`, `limit-exceeded` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listChoices: {
        parameters: {
            query?: {
                /** @description Who to act for: you, or a player that you manage. */
                playerId?: string;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Each bet that the seat can add, and the account that limits them. No bets once the game has ended. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Choices"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listBetTypes: {
        parameters: {
            query?: {
                variant?: "classic" | "crapless";
                /** @description How many times its base an odds bet may be. */
                odds?: "3-4-5" | number;
                /** @description What the field pays on a 2, to 1. */
                field2?: 2 | 3;
                /** @description What the field pays on a 12, to 1. */
                field12?: 2 | 3;
                /** @description When buy and lay bets pay their 5%. */
                commission?: "upFront" | "onWin";
                hardwaysOnComeOut?: boolean;
                minBet?: number;
                maxBet?: number;
                /** @description The pause for betting after each roll. */
                betSeconds?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The bets of a table with these rules. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Catalogue"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    simulateCraps: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Simulation"];
            };
        };
        responses: {
            /** @description What came of it. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SimulationReport"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported-media-type` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `limit-exceeded` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listStrategies: {
        parameters: {
            query?: {
                /** @description The stake. */
                unit?: number;
                limit?: number;
                /** @description The nextCursor of the page before. */
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Each preset written out. Send one as a simulation's `strategy`, as it is or changed. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PresetPage"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    joinCrapsGame: {
        parameters: {
            query?: never;
            header?: {
                /** @description Up to 255 characters. For 24 hours, a repeat gets the first answer and changes nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["CrapsJoining"];
            };
        };
        responses: {
            /** @description The game after the action, the events that it made, and the acting seat's account. */
            200: {
                headers: {
                    /** @description This is a stored answer. */
                    "Idempotent-Replayed"?: "true";
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CrapsAction"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game-ended`, `game-full`, `already-seated`, `stale-version`, `bet-locked` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported-media-type` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency-key-reused`, `limit-exceeded` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    leaveCrapsGame: {
        parameters: {
            query?: {
                /** @description Who to act for: you, or a player that you manage. */
                playerId?: string;
                /** @description Refuses the action unless the game is at this version. */
                ifVersion?: number;
                /** @description Your share of the next draw's randomness. Send a fresh one with each roll. */
                clientSeed?: string;
                /** @description Refuses the action unless the table has had this many rolls, so that a late bet cannot ride the wrong one. */
                ifRollCount?: number;
            };
            header?: {
                /** @description Up to 255 characters. For 24 hours, a repeat gets the first answer and changes nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
                /** @description A player's id, or `me`. */
                playerId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The game after the action, the events that it made, and the acting seat's account. */
            200: {
                headers: {
                    /** @description This is a stored answer. */
                    "Idempotent-Replayed"?: "true";
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CrapsAction"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game-ended`, `stale-version` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported-media-type` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency-key-reused` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    endCrapsGame: {
        parameters: {
            query?: never;
            header?: {
                /** @description Up to 255 characters. For 24 hours, a repeat gets the first answer and changes nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    /** @description Who to act for: you, or a player that you manage. */
                    playerId?: string;
                    /** @description Refuses the action unless the game is at this version. */
                    ifVersion?: number;
                    /** @description Your share of the next draw's randomness. Send a fresh one with each roll. */
                    clientSeed?: string;
                    /** @description Refuses the action unless the table has had this many rolls, so that a late bet cannot ride the wrong one. */
                    ifRollCount?: number;
                };
            };
        };
        responses: {
            /** @description The game after the action, the events that it made, and the acting seat's account. */
            200: {
                headers: {
                    /** @description This is a stored answer. */
                    "Idempotent-Replayed"?: "true";
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CrapsAction"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game-ended`, `stale-version` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported-media-type` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency-key-reused` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listCrapsEvents: {
        parameters: {
            query?: {
                /** @description Lets a reader without a token, such as an EventSource, read this one game. */
                watchKey?: string;
                /** @description Only events with a higher seq. */
                after?: number;
                limit?: number;
                /** @description The nextCursor of the page before. */
                cursor?: string;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Oldest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CrapsEventPage"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    streamCrapsGame: {
        parameters: {
            query?: {
                /** @description Lets a reader without a token, such as an EventSource, read this one game. */
                watchKey?: string;
                /** @description Only events with a higher seq. */
                after?: number;
            };
            header?: {
                /** @description The last seq received. It overrides `after`. */
                "Last-Event-ID"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Every event once, in order. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/event-stream": string;
                };
            };
            /** @description The game has ended, and nothing is left to send. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getBeatThatLeaderboard: {
        parameters: {
            query?: {
                /** @description `all` ranks those who have played and have no manager. `managed` ranks all of yours. */
                scope?: "all" | "managed";
                group?: string;
                limit?: number;
                /** @description The nextCursor of the page before. */
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Highest first. With `Accept: text/csv`, the whole list. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["StandingPage"];
                    "text/csv": string;
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getCrapsLeaderboard: {
        parameters: {
            query?: {
                /** @description `all` ranks those who have played and have no manager. `managed` ranks all of yours. */
                scope?: "all" | "managed";
                group?: string;
                limit?: number;
                /** @description The nextCursor of the page before. */
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Highest first. With `Accept: text/csv`, the whole list. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["StandingPage"];
                    "text/csv": string;
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getInvite: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description In any letter case. */
                code: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description What you need to decide whether to join. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Invite"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listAccounts: {
        parameters: {
            query?: {
                /** @description By default you, or for the operator everyone. */
                playerId?: string;
                limit?: number;
                /** @description The nextCursor of the page before. */
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Oldest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AccountPage"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    createAccount: {
        parameters: {
            query?: never;
            header?: {
                /** @description Up to 255 characters. For 24 hours, a repeat gets the first answer and changes nothing. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["NewAccount"];
            };
        };
        responses: {
            /** @description The account. */
            201: {
                headers: {
                    /** @description Where it can be read. */
                    Location?: string;
                    /** @description This is a stored answer. */
                    "Idempotent-Replayed"?: "true";
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Account"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported-media-type` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency-key-reused`, `limit-exceeded` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getAccount: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The account. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Account"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listEntries: {
        parameters: {
            query?: {
                limit?: number;
                /** @description The nextCursor of the page before. */
                cursor?: string;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One entry for each action that moved its coins, newest first. With `Accept: text/csv`, the whole ledger. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EntryPage"];
                    "text/csv": string;
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    adjustAccount: {
        parameters: {
            query?: never;
            header?: {
                /** @description Up to 255 characters. For 24 hours, a repeat gets the first answer and changes nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Adjustment"];
            };
        };
        responses: {
            /** @description The account. */
            200: {
                headers: {
                    /** @description This is a stored answer. */
                    "Idempotent-Replayed"?: "true";
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Account"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported-media-type` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `insufficient-funds`, `idempotency-key-reused`, `limit-exceeded` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getHealth: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description It is. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Health"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getReadiness: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description It has just taken one. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Health"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getMetrics: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description In Prometheus's text format. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/plain": string;
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
}
