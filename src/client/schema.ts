// Written by `npm run generate`. Do not edit.
export interface paths {
    "/v1/players": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the players that you manage
         * @description The operator gets every player.
         */
        get: operations["listPlayers"];
        put?: never;
        /**
         * Sign up, or add a player that you manage
         * @description A sign-up answers with a token, and ignores any Idempotency-Key. A managed player gets no token: its manager acts for it. Adding one heeds the key, so only that can get `idempotency-key-reused`.
         */
        post: operations["createPlayer"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/players/imports": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Add or update many managed players
         * @description All or none. A known `externalId` updates that player's name, and its group if one is sent. Players that are not listed stay.
         */
        post: operations["importPlayers"];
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
         * @description For the player, its manager or the operator. Names, externalIds and tokens are erased everywhere. Games and ledgers stay, and show “Deleted player”. An open game that it hosts passes to the longest-seated player, or ends if nobody is seated.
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
        /** List a player's tokens */
        get: operations["listTokens"];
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
    "/v1/players/{id}/tokens/{tokenId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read a token
         * @description A game token can read only itself, which is how it finds its game.
         */
        get: operations["getToken"];
        put?: never;
        post?: never;
        /**
         * Revoke a token, or log out
         * @description `current` logs out. A player who revokes its last token needs its manager or the operator to make another.
         */
        delete: operations["revokeToken"];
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
         * @description The games that you host or sit in. `visibility=public` is the lobby: the open public games in which a player has acted in the last hour. It needs no token.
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
    "/v1/beat-that/games/{id}/own-seats": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the seats that you play for, with their accounts */
        get: operations["listOwnBeatThatSeats"];
        put?: never;
        post?: never;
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
         * @description What the seat has riding stays in play, and any winnings go to its account. A guest is removed together with the players that it manages. None of them can come back, and the game gets a new inviteCode and watchKey.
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
         * @description The operator can end a public game. The server first plays out whatever has coins on it. An unfinished round with no stake is dropped.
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
         * @description The games that you host or sit in. `visibility=public` is the lobby: the open public games in which a player has acted in the last hour. It needs no token.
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
         * @description A pass bet, rolled until it is decided. 0 ends the game. It needs a table with one player, no point and no open bet.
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
    "/v1/craps/games/{id}/own-seats": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the seats that you play for, with their accounts */
        get: operations["listOwnCrapsSeats"];
        put?: never;
        post?: never;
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
         * @description What the seat has riding stays in play, and any winnings go to its account. A guest is removed together with the players that it manages. None of them can come back, and the game gets a new inviteCode and watchKey.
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
         * @description The operator can end a public game. The server first plays out whatever has coins on it. An unfinished round with no stake is dropped.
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
    "/v1/stream": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Follow all your games, and your players', live
         * @description Server-Sent Events, from now on, of every game that you or your players host or sit in, new ones included. It does not replay: fill a gap in `seq` from that game's events. Try it with `curl -N`: this page would wait for the end.
         */
        get: operations["streamAllGames"];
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
         * @description You rarely need this: a game opens one for a player who has none, and uses the oldest unless its seat names another.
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
         * Add coins, take some away, or set a balance
         * @description For the operator, or for the owner's manager, who can add up to MAX_OPENING_BALANCE a time.
         */
        post: operations["adjustAccount"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/accounts/{id}/transfers": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Move coins to another account
         * @description Between any two accounts that you can see: yours, and those of the players that you manage.
         */
        post: operations["transferCoins"];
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
        /** Rank players by their points, for life or in a season */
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
        /** Rank players by their net, for life or in a season */
        get: operations["getCrapsLeaderboard"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/leaderboards/coins": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Rank your players by their coins
         * @description A player's `score` is the `balance` and `inPlay` of all its accounts together.
         */
        get: operations["getCoinLeaderboard"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/seasons": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List your seasons, and the operator's */
        get: operations["listSeasons"];
        put?: never;
        /**
         * Start a season
         * @description It covers the players that you manage, or for the operator those on the public leaderboards. It ends your last season for the same `group`. Read its scores with `?season=` on a leaderboard.
         */
        post: operations["startSeason"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/seasons/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read a season */
        get: operations["getSeason"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/seasons/{id}/end": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * End a season
         * @description Its scores stay readable. Ending it again changes nothing.
         */
        post: operations["endSeason"];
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
            stats: components["schemas"]["Stats"];
            /** @description Shown only now. Send it as `Authorization: Bearer <token>`. */
            token?: string;
        };
        /** @description Lifetime totals, or on a season's leaderboard that season's. Games with loaded dice count in none. */
        Stats: {
            beatThat: components["schemas"]["BeatThatStats"];
            craps: components["schemas"]["CrapsStats"];
        };
        BeatThatStats: {
            /** Format: int64 */
            rounds: number;
            /** Format: int64 */
            points: number;
            /** Format: int64 */
            arranged: number;
            /** Format: int64 */
            arrangedBest: number;
        };
        CrapsStats: {
            /** Format: int64 */
            wagered: number;
            /** Format: int64 */
            net: number;
        };
        /**
         * @example {
         *       "type": "about:blank",
         *       "title": "Method Not Allowed",
         *       "status": 405,
         *       "code": "method-not-allowed",
         *       "detail": "That path takes GET, HEAD, PATCH, DELETE, not PUT."
         *     }
         * @example {
         *       "type": "about:blank",
         *       "title": "Precondition Failed",
         *       "status": 412,
         *       "code": "precondition-failed",
         *       "detail": "The file does not meet the request's If-Match or If-Unmodified-Since."
         *     }
         * @example {
         *       "type": "about:blank",
         *       "title": "Range Not Satisfiable",
         *       "status": 416,
         *       "code": "range-not-satisfiable",
         *       "detail": "That Range lies outside the file."
         *     }
         */
        Problem: {
            /** @constant */
            type: "about:blank";
            title: string;
            /** Format: int32 */
            status: number;
            code: components["schemas"]["ProblemCode"];
            /** @description What was wrong, and what would be right. */
            detail: string;
            /** @description invalid-request: each wrong field. */
            errors?: components["schemas"]["FieldError"][];
            /** @description external-id-taken: its holder. player-seated: the player. */
            id?: string;
            /** @description not-your-turn, arrangement-due: whose turn it is. */
            playerId?: string;
            /**
             * Format: int64
             * @description stale-version: the game's version now.
             */
            version?: number;
            /**
             * Format: int64
             * @description insufficient-funds: the coins that are free.
             */
            balance?: number;
            /**
             * Format: int64
             * @description insufficient-funds: the coins that it needs.
             */
            required?: number;
            /**
             * Format: int64
             * @description bet-out-of-limits: the least that the bet may come to.
             */
            min?: number;
            /**
             * Format: int64
             * @description bet-out-of-limits, limit-exceeded: the most.
             */
            max?: number;
            /** @description betting-open: when the dice can be rolled. */
            rollableAt?: string;
            /**
             * Format: int32
             * @description rate-limited: the seconds to wait.
             */
            retryAfter?: number;
        };
        /**
         * @description Stable: programs should decide by this.
         * @enum {string}
         */
        ProblemCode: "invalid-request" | "unauthenticated" | "forbidden" | "signup-closed" | "loaded-dice-disabled" | "not-found" | "method-not-allowed" | "game-ended" | "game-full" | "already-seated" | "too-few-players" | "not-your-turn" | "stale-version" | "round-open" | "arrangement-due" | "nothing-to-arrange" | "table-not-clear" | "betting-open" | "bet-not-allowed" | "bet-locked" | "external-id-taken" | "player-seated" | "precondition-failed" | "too-large" | "unsupported-media-type" | "range-not-satisfiable" | "insufficient-funds" | "bet-out-of-limits" | "not-an-arrangement" | "idempotency-key-reused" | "limit-exceeded" | "rate-limited" | "internal" | "unavailable";
        FieldError: {
            pointer: string;
            detail: string;
        };
        PlayerImport: {
            players: components["schemas"]["ImportedPlayer"][];
        };
        ImportedPlayer: {
            name: string;
            /** @description Your own id for a managed player, unique among yours. */
            externalId?: string | null;
            /** @description A managed player's class, team or channel. */
            group?: string | null;
        };
        ImportedPlayers: {
            data: components["schemas"]["Player"][];
        };
        Player: {
            id: string;
            name: string;
            managerId: string | null;
            externalId: string | null;
            group: string | null;
            /** Format: date-time */
            createdAt: string;
            stats: components["schemas"]["Stats"];
        };
        PlayerPage: {
            data: components["schemas"]["Player"][];
            /** @description Null on the last page. */
            nextCursor: string | null;
        };
        PlayerChange: {
            name?: string;
            /** @description A managed player's group is for its manager to change. */
            group?: string | null;
        };
        NewToken: {
            /** @description Limits the token to reading and playing this game. */
            gameId?: string;
            /** @description What it is for, such as a device. */
            name?: string | null;
            /**
             * Format: int32
             * @description In seconds. By default never, but no later than the token that makes it.
             */
            expiresIn?: number;
        };
        Token: {
            /** @description Shown only now. Send it as `Authorization: Bearer <token>`. */
            token: string;
            id: string;
            name: string | null;
            /** @description The one game that it can read and play. Null for a player's own token. */
            gameId: string | null;
            gameType: string | null;
            /** Format: date-time */
            createdAt: string;
            /** @description Null for never. */
            expiresAt: string | null;
        };
        TokenPage: {
            data: components["schemas"]["TokenInfo"][];
            /** @description Null on the last page. */
            nextCursor: string | null;
        };
        TokenInfo: {
            id: string;
            name: string | null;
            /** @description The one game that it can read and play. Null for a player's own token. */
            gameId: string | null;
            gameType: string | null;
            /** Format: date-time */
            createdAt: string;
            /** @description Null for never. */
            expiresAt: string | null;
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
            /** @default private */
            visibility?: components["schemas"]["Visibility"];
            /**
             * Format: int32
             * @description Seats for players: the computer needs none.
             * @default 40
             */
            maxSeats?: number;
            /**
             * @description How long the server waits for an idle player. Unset, it becomes 120 when a stranger joins.
             * @default null
             */
            turnSeconds?: number | null;
            /** @description Faces to roll first, for tests. Only a ten-sided die has a 0. It needs ALLOW_LOADED_DICE=true. */
            loadedDice?: number[];
        };
        NewSeat: {
            /** @description You, which is the default, or a player that you manage. */
            playerId?: string;
            /** @description One of that player's accounts, or for you `me`. By default its oldest, or a new one. */
            accountId?: string;
            /** @description Adds a new managed player. It stands alone. */
            name?: string;
        };
        BeatThatRulesInput: {
            /**
             * Format: int32
             * @default 2
             */
            dice?: number;
            /**
             * Format: int32
             * @description A ten-sided die shows 0 to 9.
             * @default 6
             */
            sides?: number;
            /** @default highest */
            goal?: components["schemas"]["Goal"];
            /** @description The number to come nearest to. The goal `closest` needs it, and no other takes it. */
            target?: number | null;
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
            /** @description The game finishes after the round in which a seat reaches this many. */
            points?: number | null;
            /**
             * Format: int64
             * @description What each seat pays into the pot of each round.
             * @default 0
             */
            stake?: number;
        };
        /** @enum {string} */
        Goal: "highest" | "lowest" | "closest";
        /** @enum {string} */
        Visibility: "private" | "public";
        BeatThatGame: {
            id: string;
            /** @constant */
            type: "beat-that";
            name: string | null;
            /** @description Null for a reader who is not at the table. */
            externalId: string | null;
            status: components["schemas"]["GameStatus"];
            endReason: components["schemas"]["EndReason"] | null;
            /**
             * Format: int64
             * @description The seq of the last event.
             */
            version: number;
            hostId: string;
            visibility: components["schemas"]["Visibility"];
            /** Format: int32 */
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
            /** @description The open round, or else the last one, with the goal that it was played under. Null before the first, and if the game's end dropped it. */
            round: components["schemas"]["Round"] | null;
            /** @description The seats with most points. Empty until someone has a point. */
            leaders: string[];
        };
        /** @enum {string} */
        GameStatus: "open" | "ended";
        /** @enum {string} */
        EndReason: "finished" | "quit" | "bust";
        BeatThatRules: {
            /**
             * Format: int32
             * @default 2
             */
            dice: number;
            /**
             * Format: int32
             * @description A ten-sided die shows 0 to 9.
             * @default 6
             */
            sides: number;
            /** @default highest */
            goal: components["schemas"]["Goal"];
            /**
             * @description Null unless the goal is `closest`.
             * @default null
             */
            target: number | null;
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
             * @description The points that finish the game, if any do.
             * @default null
             */
            points: number | null;
            /**
             * Format: int64
             * @description What each seat pays into the pot of each round.
             * @default 0
             */
            stake: number;
        };
        BeatThatSeat: {
            playerId: string;
            /** @description The player's name. If it looks like an earlier seat's, a number follows: “Sam (2)”. */
            name: string;
            status: components["schemas"]["SeatStatus"];
            /**
             * Format: int64
             * @description Coins won less coins lost in this game.
             */
            net: number;
            /** Format: int64 */
            points: number;
        };
        /** @enum {string} */
        SeatStatus: "seated" | "left";
        Round: {
            /**
             * Format: int64
             * @description Counts from 1.
             */
            index: number;
            /** @enum {string} */
            status: "open" | "done";
            goal: components["schemas"]["Goal"];
            /**
             * @description Null unless the goal is `closest`.
             * @default null
             */
            target: number | null;
            /** @description Who plays in it. Each has paid the stake into its pot. */
            playerIds: string[];
            turn: components["schemas"]["DueTurn"] | null;
            /** @description The best number so far. */
            toBeat: number | null;
            turns: components["schemas"]["Turn"][];
            winners: string[];
        };
        DueTurn: {
            playerId: string;
            /** @enum {string} */
            awaiting: "roll" | "arrangement";
        };
        Turn: {
            playerId: string;
            dice: number[];
            /** @description Null until the dice are arranged. */
            number: number | null;
            /** @description The best number that the dice can make. Null until they are arranged. */
            best: number | null;
        };
        BeatThatGamePage: {
            data: components["schemas"]["BeatThatGame"][];
            /** @description Null on the last page. */
            nextCursor: string | null;
        };
        BeatThatActionFields: {
            /** @description Who to act for: you, or a player that you manage. */
            playerId?: string;
            /**
             * Format: int64
             * @description Refuses the action unless the game is at this version.
             */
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
        BeatThatEvent: components["schemas"]["CreatedEvent"] | components["schemas"]["JoinedEvent"] | components["schemas"]["LeftEvent"] | components["schemas"]["HostChangedEvent"] | components["schemas"]["DrawnEvent"] | components["schemas"]["ReseededEvent"] | components["schemas"]["EndedEvent"] | components["schemas"]["BeatThatRoundStartedEvent"] | components["schemas"]["BeatThatRolledEvent"] | components["schemas"]["BeatThatArrangedEvent"] | components["schemas"]["BeatThatRoundEndedEvent"] | components["schemas"]["BeatThatRulesChangedEvent"];
        CreatedEvent: {
            /**
             * Format: int64
             * @description Counts from 1, without gaps.
             */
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
            /**
             * Format: int64
             * @description Counts from 1, without gaps.
             */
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
            /**
             * Format: int64
             * @description Counts from 1, without gaps.
             */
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
        HostChangedEvent: {
            /**
             * Format: int64
             * @description Counts from 1, without gaps.
             */
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "hostChanged";
            /** @description The new host. */
            playerId: string;
            /** @description One plain English line. */
            text: string;
        };
        DrawnEvent: {
            /**
             * Format: int64
             * @description Counts from 1, without gaps.
             */
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "drawn";
            /** Format: int64 */
            draw: number;
            /** Format: int32 */
            sides: number;
            serverSeed: string;
            clientSeeds: string[];
            nextCommitment: string;
            /** @description One plain English line. */
            text: string;
        };
        ReseededEvent: {
            /**
             * Format: int64
             * @description Counts from 1, without gaps.
             */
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
            /**
             * Format: int64
             * @description Counts from 1, without gaps.
             */
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "ended";
            reason: components["schemas"]["EndReason"];
            /** @description One plain English line. */
            text: string;
        };
        BeatThatRoundStartedEvent: {
            /**
             * Format: int64
             * @description Counts from 1, without gaps.
             */
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "roundStarted";
            /** Format: int64 */
            index: number;
            goal: components["schemas"]["Goal"];
            /**
             * @description Null unless the goal is `closest`.
             * @default null
             */
            target: number | null;
            /** Format: int64 */
            stake: number;
            /** @description One plain English line. */
            text: string;
        };
        BeatThatRolledEvent: {
            /**
             * Format: int64
             * @description Counts from 1, without gaps.
             */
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
            /**
             * @description Present when the server played in a player's place.
             * @constant
             */
            byServer?: true;
            /** @description One plain English line. */
            text: string;
        };
        BeatThatArrangedEvent: {
            /**
             * Format: int64
             * @description Counts from 1, without gaps.
             */
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "arranged";
            playerId: string;
            /** Format: int64 */
            number: number;
            /** Format: int64 */
            best: number;
            /** @description False when the server made the number. */
            byHand: boolean;
            /**
             * @description Present when the server played in a player's place.
             * @constant
             */
            byServer?: true;
            /** @description One plain English line. */
            text: string;
        };
        BeatThatRoundEndedEvent: {
            /**
             * Format: int64
             * @description Counts from 1, without gaps.
             */
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "roundEnded";
            /** Format: int64 */
            index: number;
            /** @description Who played in it. */
            playerIds: string[];
            winners: string[];
            /**
             * Format: int64
             * @description Each winner's share of the pot.
             */
            prize: number;
            /** @description Every seat's total so far. */
            points: components["schemas"]["Score"][];
            /** @description One plain English line. */
            text: string;
        };
        Score: {
            playerId: string;
            /** Format: int64 */
            points: number;
        };
        BeatThatRulesChangedEvent: {
            /**
             * Format: int64
             * @description Counts from 1, without gaps.
             */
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
            /**
             * Format: int64
             * @description Free to bet.
             */
            balance: number;
            /**
             * Format: int64
             * @description Lying on tables.
             */
            inPlay: number;
            /**
             * Format: int64
             * @description The seq of the last entry.
             */
            version: number;
            /** Format: date-time */
            createdAt: string;
        };
        Arrangement: {
            /** @description Who to act for: you, or a player that you manage. */
            playerId?: string;
            /**
             * Format: int64
             * @description Refuses the action unless the game is at this version.
             */
            ifVersion?: number;
            /** @description Your share of the next draw's randomness. Send a fresh one with each roll. */
            clientSeed?: string;
            /** Format: int64 */
            number: number;
        };
        BeatThatRulesChange: {
            /** @description Who to act for: you, or a player that you manage. */
            playerId?: string;
            /**
             * Format: int64
             * @description Refuses the action unless the game is at this version.
             */
            ifVersion?: number;
            /** @description Your share of the next draw's randomness. Send a fresh one with each roll. */
            clientSeed?: string;
            rules: components["schemas"]["RuleChanges"];
        };
        RuleChanges: {
            /** Format: int32 */
            dice?: number;
            /**
             * Format: int32
             * @description A ten-sided die shows 0 to 9.
             */
            sides?: number;
            goal?: components["schemas"]["Goal"];
            /** @description The number to come nearest to. The goal `closest` needs it, and no other takes it. */
            target?: number | null;
            /**
             * @description Whether the server or the player makes the number.
             * @enum {string}
             */
            arrange?: "auto" | "manual";
        };
        BeatThatOdds: {
            /**
             * Format: int64
             * @description Rolls whose best number beats toBeat.
             */
            win: number;
            /** Format: int64 */
            tie: number;
            /** Format: int64 */
            lose: number;
            /**
             * Format: int64
             * @description All rolls: sides to the power of dice.
             */
            outcomes: number;
        };
        BeatThatJoining: {
            /** @description Who to act for: you, or a player that you manage. */
            playerId?: string;
            /**
             * Format: int64
             * @description Refuses the action unless the game is at this version.
             */
            ifVersion?: number;
            /** @description Your share of the next draw's randomness. Send a fresh one with each roll. */
            clientSeed?: string;
            /** @description In any letter case. A private game needs it from those who are not yet at its table. */
            inviteCode?: string;
            /** @description One of the player's own accounts, or for you `me`. By default its oldest, or a new one. */
            accountId?: string;
        };
        OwnSeats: {
            data: components["schemas"]["OwnSeat"][];
            /** @description Whether you may do what the host may. */
            isHost: boolean;
        };
        OwnSeat: {
            playerId: string;
            /** @description Null if the seat plays without coins. */
            account: components["schemas"]["Account"] | null;
        };
        BeatThatEventPage: {
            data: components["schemas"]["BeatThatEvent"][];
            /** @description Null on the last page. */
            nextCursor: string | null;
        };
        /** @description One Server-Sent Event, with its `data` parsed as JSON. */
        BeatThatStreamMessage: components["schemas"]["BeatThatEventMessage"] | components["schemas"]["BeatThatGameMessage"];
        BeatThatEventMessage: {
            /** @description The event's seq. */
            id: string;
            data: components["schemas"]["BeatThatEvent"];
        };
        BeatThatGameMessage: {
            /** @constant */
            event: "game";
            data: components["schemas"]["BeatThatGame"];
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
            /** @default private */
            visibility?: components["schemas"]["Visibility"];
            /**
             * Format: int32
             * @description Seats for players: the computer needs none.
             * @default 14
             */
            maxSeats?: number;
            /**
             * @description How long the server waits for an idle player. Unset, it becomes 120 when a stranger joins.
             * @default null
             */
            turnSeconds?: number | null;
            /** @description Faces to roll first, for tests. Only a ten-sided die has a 0. It needs ALLOW_LOADED_DICE=true. */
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
            /**
             * Format: int64
             * @default 1
             */
            minBet?: number;
            /**
             * Format: int64
             * @default 1000000000
             */
            maxBet?: number;
            /**
             * Format: int32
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
            status: components["schemas"]["GameStatus"];
            endReason: components["schemas"]["EndReason"] | null;
            /**
             * Format: int64
             * @description The seq of the last event.
             */
            version: number;
            hostId: string;
            visibility: components["schemas"]["Visibility"];
            /** Format: int32 */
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
            /** Format: int64 */
            rollCount: number;
            /** @description betSeconds after the last roll. Null before the first. */
            rollableAt: string | null;
            lastRoll: components["schemas"]["LastRoll"] | null;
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
            /**
             * Format: int64
             * @default 1
             */
            minBet: number;
            /**
             * Format: int64
             * @default 1000000000
             */
            maxBet: number;
            /**
             * Format: int32
             * @description The pause for betting after each roll.
             * @default 0
             */
            betSeconds: number;
        };
        CrapsSeat: {
            playerId: string;
            /** @description The player's name. If it looks like an earlier seat's, a number follows: “Sam (2)”. */
            name: string;
            status: components["schemas"]["SeatStatus"];
            /**
             * Format: int64
             * @description Coins won less coins lost in this game.
             */
            net: number;
        };
        LastRoll: {
            dice: number[];
            /** Format: int32 */
            total: number;
            outcome: components["schemas"]["RollOutcome"];
        };
        /** @enum {string} */
        RollOutcome: "natural" | "craps" | "pointSet" | "pointMade" | "sevenOut" | "none";
        Bet: {
            id: string;
            playerId: string;
            type: components["schemas"]["BetType"];
            number: number | null;
            faces: number[] | null;
            /** Format: int64 */
            amount: number;
            /**
             * Format: int64
             * @description Commission paid up front, which counts as in play.
             */
            commission: number;
            /** @description Null is the table's default. */
            call: components["schemas"]["BetCall"] | null;
            /** @description A side bet's totals so far, in rising order. Null for other bets. */
            progress: number[] | null;
            /** @description The totals that must still be rolled for small, tall, all or a repeater. Null for other bets. */
            needs: number[] | null;
            /** @description Whether it is on for the next roll. */
            working: boolean;
            /** @description Whether it is on for a come-out when it has no call. */
            worksOnComeOut: boolean;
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
        /** @enum {string} */
        BetCall: "on" | "off";
        CrapsGamePage: {
            data: components["schemas"]["CrapsGame"][];
            /** @description Null on the last page. */
            nextCursor: string | null;
        };
        Wager: {
            /** @description Who to act for: you, or a player that you manage. */
            playerId?: string;
            /**
             * Format: int64
             * @description Refuses the action unless the game is at this version.
             */
            ifVersion?: number;
            /** @description Your share of the next draw's randomness. Send a fresh one with each roll. */
            clientSeed?: string;
            /**
             * Format: int64
             * @description Refuses the action unless the table has had this many rolls, so that a late bet cannot ride the wrong one.
             */
            ifRollCount?: number;
            /** Format: int64 */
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
        CrapsEvent: components["schemas"]["CreatedEvent"] | components["schemas"]["JoinedEvent"] | components["schemas"]["LeftEvent"] | components["schemas"]["HostChangedEvent"] | components["schemas"]["DrawnEvent"] | components["schemas"]["ReseededEvent"] | components["schemas"]["EndedEvent"] | components["schemas"]["CrapsBetPlacedEvent"] | components["schemas"]["CrapsBetChangedEvent"] | components["schemas"]["CrapsBetRemovedEvent"] | components["schemas"]["CrapsRolledEvent"];
        CrapsBetPlacedEvent: {
            /**
             * Format: int64
             * @description Counts from 1, without gaps.
             */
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
            /**
             * Format: int64
             * @description Counts from 1, without gaps.
             */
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
            /**
             * Format: int64
             * @description Counts from 1, without gaps.
             */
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
            /**
             * Format: int64
             * @description Counts from 1, without gaps.
             */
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
            /** Format: int32 */
            total: number;
            outcome: components["schemas"]["RollOutcome"];
            /** @description The point after the roll. */
            point: number | null;
            nextShooterId: string;
            moves: components["schemas"]["BetMove"][];
            settlements: components["schemas"]["Settlement"][];
            /**
             * @description Present when the server played in a player's place.
             * @constant
             */
            byServer?: true;
            /** @description One plain English line. */
            text: string;
        };
        BetMove: {
            betId: string;
            /** Format: int32 */
            number: number;
        };
        Settlement: {
            betId: string;
            playerId: string;
            type: components["schemas"]["BetType"];
            number: number | null;
            faces: number[] | null;
            /** Format: int64 */
            amount: number;
            /** @enum {string} */
            outcome: "win" | "lose" | "push";
            /**
             * Format: int64
             * @description The change in balance + inPlay.
             */
            net: number;
            staysUp: boolean;
        };
        Bets: {
            /** @description Who to act for: you, or a player that you manage. */
            playerId?: string;
            /**
             * Format: int64
             * @description Refuses the action unless the game is at this version.
             */
            ifVersion?: number;
            /** @description Your share of the next draw's randomness. Send a fresh one with each roll. */
            clientSeed?: string;
            /**
             * Format: int64
             * @description Refuses the action unless the table has had this many rolls, so that a late bet cannot ride the wrong one.
             */
            ifRollCount?: number;
            bets: components["schemas"]["BetRequest"][];
        };
        BetRequest: {
            type: components["schemas"]["BetType"];
            /** Format: int64 */
            amount: number;
            /** @description For bets on a number, such as place, hardway and odds. */
            number?: number | null;
            /** @description For a hop bet, in either order. */
            faces?: number[] | null;
            /** @description Keeps the bet on or off, whatever the table's default. */
            call?: components["schemas"]["BetCall"] | null;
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
            /**
             * Format: int64
             * @description Refuses the action unless the game is at this version.
             */
            ifVersion?: number;
            /** @description Your share of the next draw's randomness. Send a fresh one with each roll. */
            clientSeed?: string;
            /**
             * Format: int64
             * @description Refuses the action unless the table has had this many rolls, so that a late bet cannot ride the wrong one.
             */
            ifRollCount?: number;
            /** @description The shooter's own, placed first. */
            bets?: components["schemas"]["BetRequest"][];
        };
        BetChange: {
            /** @description Who to act for: you, or a player that you manage. */
            playerId?: string;
            /**
             * Format: int64
             * @description Refuses the action unless the game is at this version.
             */
            ifVersion?: number;
            /** @description Your share of the next draw's randomness. Send a fresh one with each roll. */
            clientSeed?: string;
            /**
             * Format: int64
             * @description Refuses the action unless the table has had this many rolls, so that a late bet cannot ride the wrong one.
             */
            ifRollCount?: number;
            /**
             * Format: int64
             * @description The new total.
             */
            amount?: number;
            /** @description Null goes back to the table's default. */
            call?: components["schemas"]["BetCall"] | null;
        };
        Choices: {
            data: components["schemas"]["Choice"][];
            account: components["schemas"]["Account"];
        };
        Choice: {
            type: components["schemas"]["BetType"];
            number: number | null;
            faces: number[] | null;
            /**
             * Format: int64
             * @description The least that can be added.
             */
            min: number;
            /**
             * Format: int64
             * @description The most that can be added.
             */
            max: number;
            /**
             * Format: int64
             * @description The smallest stake on which nothing is rounded.
             */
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
            /**
             * Format: int32
             * @description Of the stake for a buy bet, and of the win for a lay bet. 0 for the others.
             */
            commissionPercent: number;
            /**
             * Format: int64
             * @description The smallest stake on which nothing is rounded.
             */
            unit: number;
            houseEdge: components["schemas"]["HouseEdge"];
        };
        /** @description Pays `win` coins for every `per` staked. */
        Payout: {
            /** Format: int64 */
            win: number;
            /** Format: int64 */
            per: number;
            /** @description What earns it, such as "on 2, 12". */
            when?: string;
        };
        HouseEdge: {
            /** @description Exact, such as "7/495" or "0". */
            fraction: string;
            /** @description Rounded to four places. */
            percent: number;
        };
        Simulation: {
            /** @default {} */
            rules?: components["schemas"]["CrapsRulesInput"];
            /**
             * Format: int64
             * @description The coins that each session starts with.
             * @default 1000
             */
            bankroll?: number;
            /**
             * Format: int64
             * @description By default 10000.
             */
            sessions?: number;
            /**
             * Format: int64
             * @description The most in one session, by default 100. Bets that still ride are then played out.
             */
            rolls?: number;
            /**
             * Format: int64
             * @description A session also stops at this many seven-outs.
             */
            shooters?: number;
            /**
             * Format: int64
             * @description The same seed gives the same dice. By default a new one is chosen.
             */
            seed?: number;
            /**
             * Format: int64
             * @description A session stops once it is this many coins ahead.
             */
            stopWin?: number;
            /**
             * Format: int64
             * @description A session stops once a roll leaves it this many coins behind, or more.
             */
            stopLoss?: number;
            /** @description Plays one session on these rolls, with no play-out, in place of `sessions`, `rolls` and `seed`. Implies `trace`. */
            dice?: number[][];
            /** @description Lists each roll of the first session. `rolls` is then at most 10000. */
            trace?: boolean;
            strategy: components["schemas"]["Strategy"];
        };
        /** @description Either `{ preset, unit }` or `{ bets }`. */
        Strategy: {
            /** @enum {string} */
            preset?: "passLine" | "passWithOdds" | "dontPassWithOdds" | "threePointMolly" | "threePointDolly" | "placeSixEight" | "placeInside" | "ironCross" | "fieldMartingale" | "passPlaceSixEight" | "pressAndRegress" | "hammerLock" | "diceDoctor" | "squeezePlay" | "doubleTap";
            /**
             * Format: int64
             * @description The preset's stake, by default 10.
             */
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
            /** @description For a hop bet, in either order. */
            faces?: number[] | null;
            /** @description For bets on a number. `point` is whatever the point is. */
            number?: number | "point" | null;
            /**
             * Format: int64
             * @description The starting stake. Give this, `stakes` or, for odds, `multiple`.
             */
            amount?: number;
            /** @description Stakes to step through, from the first. */
            stakes?: number[];
            /** @description For odds: so many times their base, or all that the table allows. Laid odds are sized to win that. */
            multiple?: "max" | number;
            /** @description `on` keeps it working on a come-out. `off` turns it off while `when` holds. */
            call?: components["schemas"]["BetCall"];
            /** @description It is placed or changed only while all of these hold. */
            when?: components["schemas"]["BetConditions"];
            /** @description Whether it comes down when `when` stops holding. By default only a bet on `point` does. */
            takeDown?: boolean;
            /**
             * @description The next stake, by default `reset`. `press` adds `amount`. `next`, `cycle` and `back` move through `stakes`, where `next` is the default if `afterLoss` is left out too.
             * @enum {string}
             */
            afterWin?: "reset" | "keep" | "press" | "double" | "next" | "cycle" | "back";
            /**
             * @description Likewise, by default `reset`.
             * @enum {string}
             */
            afterLoss?: "reset" | "keep" | "press" | "double" | "next" | "cycle" | "back";
            /**
             * Format: int64
             * @description No stake goes above this.
             */
            maxAmount?: number;
        };
        BetConditions: {
            /** @description Only while a point is set, while none is, or while it is one of these numbers. */
            point?: ("on" | "off") | number[];
            /**
             * Format: int32
             * @description Only while fewer come and don't come bets than this are on the table.
             */
            comeBetsBelow?: number;
            shooterWins?: components["schemas"]["ShooterWins"];
        };
        /** @description Only while so many bets have won since the last seven-out. */
        ShooterWins: {
            /** Format: int32 */
            min?: number;
            /** Format: int32 */
            max?: number;
            /** @description The bets that count. By default all. */
            of?: components["schemas"]["BetType"][];
        };
        SimulationReport: {
            /**
             * Format: int64
             * @description Send it again for the same dice. 0 if the request gave its `dice`.
             */
            seed: number;
            /** Format: int64 */
            sessions: number;
            /**
             * Format: int64
             * @description Over all sessions, without playOutRolls.
             */
            rolls: number;
            /**
             * Format: int64
             * @description The rolls that decided what still rode when sessions stopped.
             */
            playOutRolls: number;
            /**
             * Format: int64
             * @description All settled stakes, pushes included.
             */
            wagered: number;
            /**
             * Format: int64
             * @description The player's gain over all sessions.
             */
            net: number;
            /** @description The sum of each settled bet's exact expectation: what net would be without luck. */
            expectedNet: number;
            /** @description The house's measured edge: -net / wagered. Null if nothing was wagered. */
            edge: number | null;
            /** @description Null if fewer than two shooters' hands settled a bet. */
            edgeStandardError: number | null;
            /** @description The share of sessions that ended ahead. */
            winRate: number;
            /** @description The share that ended with too little for the strategy's cheapest bet. */
            bustRate: number;
            finalBankroll: components["schemas"]["Distribution"];
            /** @description Each session's deepest fall from its peak. */
            drawdown: components["schemas"]["Distribution"];
            /** @description Final bankrolls, in up to 20 equal bins. Both ends are included. */
            histogram: components["schemas"]["HistogramBin"][];
            /** @description If asked for: each roll of the first session, with its play-out. */
            trace?: components["schemas"]["TracedRoll"][];
        };
        Distribution: {
            mean: number;
            /** Format: int64 */
            min: number;
            /** Format: int64 */
            p5: number;
            /** Format: int64 */
            median: number;
            /** Format: int64 */
            p95: number;
            /** Format: int64 */
            max: number;
        };
        HistogramBin: {
            /** Format: int64 */
            from: number;
            /** Format: int64 */
            to: number;
            /** Format: int64 */
            sessions: number;
        };
        TracedRoll: {
            dice: number[];
            /** @description The point that the roll was made with. Null on a come-out. */
            point: number | null;
            /** @description The bets that the roll met. */
            bets: components["schemas"]["TracedBet"][];
            /**
             * Format: int64
             * @description What the roll won or lost.
             */
            net: number;
            /**
             * Format: int64
             * @description After the roll, with the coins on the table.
             */
            bankroll: number;
        };
        TracedBet: {
            type: components["schemas"]["BetType"];
            number: number | null;
            faces: number[] | null;
            /** Format: int64 */
            amount: number;
            /** @description False if it was off. */
            working: boolean;
        };
        PresetPage: {
            data: components["schemas"]["Preset"][];
            /** @description Null on the last page. */
            nextCursor: string | null;
        };
        Preset: {
            /** @enum {string} */
            name: "passLine" | "passWithOdds" | "dontPassWithOdds" | "threePointMolly" | "threePointDolly" | "placeSixEight" | "placeInside" | "ironCross" | "fieldMartingale" | "passPlaceSixEight" | "pressAndRegress" | "hammerLock" | "diceDoctor" | "squeezePlay" | "doubleTap";
            description: string;
            bets: components["schemas"]["StrategyBet"][];
        };
        CrapsJoining: {
            /** @description Who to act for: you, or a player that you manage. */
            playerId?: string;
            /**
             * Format: int64
             * @description Refuses the action unless the game is at this version.
             */
            ifVersion?: number;
            /** @description Your share of the next draw's randomness. Send a fresh one with each roll. */
            clientSeed?: string;
            /**
             * Format: int64
             * @description Refuses the action unless the table has had this many rolls, so that a late bet cannot ride the wrong one.
             */
            ifRollCount?: number;
            /** @description In any letter case. A private game needs it from those who are not yet at its table. */
            inviteCode?: string;
            /** @description One of the player's own accounts, or for you `me`. By default its oldest, or a new one. */
            accountId?: string;
        };
        CrapsActionFields: {
            /** @description Who to act for: you, or a player that you manage. */
            playerId?: string;
            /**
             * Format: int64
             * @description Refuses the action unless the game is at this version.
             */
            ifVersion?: number;
            /** @description Your share of the next draw's randomness. Send a fresh one with each roll. */
            clientSeed?: string;
            /**
             * Format: int64
             * @description Refuses the action unless the table has had this many rolls, so that a late bet cannot ride the wrong one.
             */
            ifRollCount?: number;
        };
        CrapsEventPage: {
            data: components["schemas"]["CrapsEvent"][];
            /** @description Null on the last page. */
            nextCursor: string | null;
        };
        /** @description One Server-Sent Event, with its `data` parsed as JSON. */
        CrapsStreamMessage: components["schemas"]["CrapsEventMessage"] | components["schemas"]["CrapsGameMessage"];
        CrapsEventMessage: {
            /** @description The event's seq. */
            id: string;
            data: components["schemas"]["CrapsEvent"];
        };
        CrapsGameMessage: {
            /** @constant */
            event: "game";
            data: components["schemas"]["CrapsGame"];
        };
        /** @description One Server-Sent Event, with its `data` parsed as JSON. */
        StreamMessage: {
            data: components["schemas"]["StreamedBeatThatEvent"] | components["schemas"]["StreamedCrapsEvent"];
        };
        StreamedBeatThatEvent: components["schemas"]["StreamedBeatThatCreatedEvent"] | components["schemas"]["StreamedBeatThatJoinedEvent"] | components["schemas"]["StreamedBeatThatLeftEvent"] | components["schemas"]["StreamedBeatThatHostChangedEvent"] | components["schemas"]["StreamedBeatThatDrawnEvent"] | components["schemas"]["StreamedBeatThatReseededEvent"] | components["schemas"]["StreamedBeatThatEndedEvent"] | components["schemas"]["StreamedBeatThatRoundStartedEvent"] | components["schemas"]["StreamedBeatThatRolledEvent"] | components["schemas"]["StreamedBeatThatArrangedEvent"] | components["schemas"]["StreamedBeatThatRoundEndedEvent"] | components["schemas"]["StreamedBeatThatRulesChangedEvent"];
        StreamedBeatThatCreatedEvent: {
            /**
             * Format: int64
             * @description Counts from 1, without gaps.
             */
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
            /** @constant */
            gameType: "beat-that";
        };
        StreamedBeatThatJoinedEvent: {
            /**
             * Format: int64
             * @description Counts from 1, without gaps.
             */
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
            gameId: string;
            /** @constant */
            gameType: "beat-that";
        };
        StreamedBeatThatLeftEvent: {
            /**
             * Format: int64
             * @description Counts from 1, without gaps.
             */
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
            gameId: string;
            /** @constant */
            gameType: "beat-that";
        };
        StreamedBeatThatHostChangedEvent: {
            /**
             * Format: int64
             * @description Counts from 1, without gaps.
             */
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "hostChanged";
            /** @description The new host. */
            playerId: string;
            /** @description One plain English line. */
            text: string;
            gameId: string;
            /** @constant */
            gameType: "beat-that";
        };
        StreamedBeatThatDrawnEvent: {
            /**
             * Format: int64
             * @description Counts from 1, without gaps.
             */
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "drawn";
            /** Format: int64 */
            draw: number;
            /** Format: int32 */
            sides: number;
            serverSeed: string;
            clientSeeds: string[];
            nextCommitment: string;
            /** @description One plain English line. */
            text: string;
            gameId: string;
            /** @constant */
            gameType: "beat-that";
        };
        StreamedBeatThatReseededEvent: {
            /**
             * Format: int64
             * @description Counts from 1, without gaps.
             */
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
            gameId: string;
            /** @constant */
            gameType: "beat-that";
        };
        StreamedBeatThatEndedEvent: {
            /**
             * Format: int64
             * @description Counts from 1, without gaps.
             */
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "ended";
            reason: components["schemas"]["EndReason"];
            /** @description One plain English line. */
            text: string;
            gameId: string;
            /** @constant */
            gameType: "beat-that";
        };
        StreamedBeatThatRoundStartedEvent: {
            /**
             * Format: int64
             * @description Counts from 1, without gaps.
             */
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "roundStarted";
            /** Format: int64 */
            index: number;
            goal: components["schemas"]["Goal"];
            /**
             * @description Null unless the goal is `closest`.
             * @default null
             */
            target: number | null;
            /** Format: int64 */
            stake: number;
            /** @description One plain English line. */
            text: string;
            gameId: string;
            /** @constant */
            gameType: "beat-that";
        };
        StreamedBeatThatRolledEvent: {
            /**
             * Format: int64
             * @description Counts from 1, without gaps.
             */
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
            /**
             * @description Present when the server played in a player's place.
             * @constant
             */
            byServer?: true;
            /** @description One plain English line. */
            text: string;
            gameId: string;
            /** @constant */
            gameType: "beat-that";
        };
        StreamedBeatThatArrangedEvent: {
            /**
             * Format: int64
             * @description Counts from 1, without gaps.
             */
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "arranged";
            playerId: string;
            /** Format: int64 */
            number: number;
            /** Format: int64 */
            best: number;
            /** @description False when the server made the number. */
            byHand: boolean;
            /**
             * @description Present when the server played in a player's place.
             * @constant
             */
            byServer?: true;
            /** @description One plain English line. */
            text: string;
            gameId: string;
            /** @constant */
            gameType: "beat-that";
        };
        StreamedBeatThatRoundEndedEvent: {
            /**
             * Format: int64
             * @description Counts from 1, without gaps.
             */
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "roundEnded";
            /** Format: int64 */
            index: number;
            /** @description Who played in it. */
            playerIds: string[];
            winners: string[];
            /**
             * Format: int64
             * @description Each winner's share of the pot.
             */
            prize: number;
            /** @description Every seat's total so far. */
            points: components["schemas"]["Score"][];
            /** @description One plain English line. */
            text: string;
            gameId: string;
            /** @constant */
            gameType: "beat-that";
        };
        StreamedBeatThatRulesChangedEvent: {
            /**
             * Format: int64
             * @description Counts from 1, without gaps.
             */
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
            gameId: string;
            /** @constant */
            gameType: "beat-that";
        };
        StreamedCrapsEvent: components["schemas"]["StreamedCrapsCreatedEvent"] | components["schemas"]["StreamedCrapsJoinedEvent"] | components["schemas"]["StreamedCrapsLeftEvent"] | components["schemas"]["StreamedCrapsHostChangedEvent"] | components["schemas"]["StreamedCrapsDrawnEvent"] | components["schemas"]["StreamedCrapsReseededEvent"] | components["schemas"]["StreamedCrapsEndedEvent"] | components["schemas"]["StreamedCrapsBetPlacedEvent"] | components["schemas"]["StreamedCrapsBetChangedEvent"] | components["schemas"]["StreamedCrapsBetRemovedEvent"] | components["schemas"]["StreamedCrapsRolledEvent"];
        StreamedCrapsCreatedEvent: {
            /**
             * Format: int64
             * @description Counts from 1, without gaps.
             */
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
            /** @constant */
            gameType: "craps";
        };
        StreamedCrapsJoinedEvent: {
            /**
             * Format: int64
             * @description Counts from 1, without gaps.
             */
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
            gameId: string;
            /** @constant */
            gameType: "craps";
        };
        StreamedCrapsLeftEvent: {
            /**
             * Format: int64
             * @description Counts from 1, without gaps.
             */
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
            gameId: string;
            /** @constant */
            gameType: "craps";
        };
        StreamedCrapsHostChangedEvent: {
            /**
             * Format: int64
             * @description Counts from 1, without gaps.
             */
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "hostChanged";
            /** @description The new host. */
            playerId: string;
            /** @description One plain English line. */
            text: string;
            gameId: string;
            /** @constant */
            gameType: "craps";
        };
        StreamedCrapsDrawnEvent: {
            /**
             * Format: int64
             * @description Counts from 1, without gaps.
             */
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "drawn";
            /** Format: int64 */
            draw: number;
            /** Format: int32 */
            sides: number;
            serverSeed: string;
            clientSeeds: string[];
            nextCommitment: string;
            /** @description One plain English line. */
            text: string;
            gameId: string;
            /** @constant */
            gameType: "craps";
        };
        StreamedCrapsReseededEvent: {
            /**
             * Format: int64
             * @description Counts from 1, without gaps.
             */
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
            gameId: string;
            /** @constant */
            gameType: "craps";
        };
        StreamedCrapsEndedEvent: {
            /**
             * Format: int64
             * @description Counts from 1, without gaps.
             */
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "ended";
            reason: components["schemas"]["EndReason"];
            /** @description One plain English line. */
            text: string;
            gameId: string;
            /** @constant */
            gameType: "craps";
        };
        StreamedCrapsBetPlacedEvent: {
            /**
             * Format: int64
             * @description Counts from 1, without gaps.
             */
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
            gameId: string;
            /** @constant */
            gameType: "craps";
        };
        StreamedCrapsBetChangedEvent: {
            /**
             * Format: int64
             * @description Counts from 1, without gaps.
             */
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
            gameId: string;
            /** @constant */
            gameType: "craps";
        };
        StreamedCrapsBetRemovedEvent: {
            /**
             * Format: int64
             * @description Counts from 1, without gaps.
             */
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
            gameId: string;
            /** @constant */
            gameType: "craps";
        };
        StreamedCrapsRolledEvent: {
            /**
             * Format: int64
             * @description Counts from 1, without gaps.
             */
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
            /** Format: int32 */
            total: number;
            outcome: components["schemas"]["RollOutcome"];
            /** @description The point after the roll. */
            point: number | null;
            nextShooterId: string;
            moves: components["schemas"]["BetMove"][];
            settlements: components["schemas"]["Settlement"][];
            /**
             * @description Present when the server played in a player's place.
             * @constant
             */
            byServer?: true;
            /** @description One plain English line. */
            text: string;
            gameId: string;
            /** @constant */
            gameType: "craps";
        };
        NewAccount: {
            /**
             * Format: int64
             * @description By default 1000, or the server's MAX_OPENING_BALANCE if that is lower.
             */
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
            /** Format: int64 */
            seq: number;
            /** Format: date-time */
            at: string;
            kind: components["schemas"]["EntryKind"];
            gameId: string | null;
            note: string | null;
            /** Format: int64 */
            balanceChange: number;
            /** Format: int64 */
            inPlayChange: number;
            /** Format: int64 */
            balance: number;
            /** Format: int64 */
            inPlay: number;
            /** @description For a transfer: where the coins came from, or went. */
            otherAccountId: string | null;
        };
        /** @enum {string} */
        EntryKind: "opening" | "game" | "adjustment" | "transfer";
        Adjustment: {
            /**
             * Format: int64
             * @description The coins to add, or below 0 to take.
             */
            amount?: number;
            /**
             * Format: int64
             * @description In place of amount: the balance to set.
             */
            balance?: number;
            /** @description Why. It stays in the ledger for good. */
            note: string;
        };
        NewTransfer: {
            /** @description An account's id, or `me`. */
            toAccountId: string;
            /** Format: int64 */
            amount: number;
            note?: string | null;
        };
        Transfer: {
            from: components["schemas"]["Account"];
            to: components["schemas"]["Account"];
        };
        StandingPage: {
            data: components["schemas"]["Standing"][];
            /** @description Null on the last page. */
            nextCursor: string | null;
        };
        /** @description externalId, group and stats come with the managed scope. */
        Standing: {
            /**
             * Format: int64
             * @description Ties share a rank.
             */
            rank: number;
            playerId: string;
            name: string;
            /**
             * Format: int64
             * @description Points; coins won less coins lost; or on the coin board, coins owned.
             */
            score: number;
            externalId?: string | null;
            group?: string | null;
            stats?: components["schemas"]["Stats"];
        };
        NewSeason: {
            name: string;
            /** @description By default it covers all of your players. */
            group?: string | null;
        };
        Season: {
            id: string;
            name: string;
            /**
             * @description `managed` covers your players. `all` is the operator's, and covers the public leaderboards.
             * @enum {string}
             */
            scope: "all" | "managed";
            group: string | null;
            /** Format: date-time */
            startedAt: string;
            endedAt: string | null;
        };
        SeasonPage: {
            data: components["schemas"]["Season"][];
            /** @description Null on the last page. */
            nextCursor: string | null;
        };
        Invite: components["schemas"]["BeatThatInvite"] | components["schemas"]["CrapsInvite"];
        BeatThatInvite: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "beat-that";
            gameId: string;
            name: string | null;
            status: components["schemas"]["GameStatus"];
            rules: components["schemas"]["BeatThatRules"];
            turnSeconds: number | null;
            loaded: boolean;
        };
        CrapsInvite: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "craps";
            gameId: string;
            name: string | null;
            status: components["schemas"]["GameStatus"];
            rules: components["schemas"]["CrapsRules"];
            turnSeconds: number | null;
            loaded: boolean;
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
                    /** @description Send it back as If-None-Match when you poll. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "data": [
                     *         {
                     *           "id": "plr_01mcdbjtj07zzeppnef4m3gwe4",
                     *           "name": "Cleo",
                     *           "managerId": "plr_01mcdbh3w07dt6h2112s231m5f",
                     *           "externalId": "pupil-17",
                     *           "group": "Red table",
                     *           "createdAt": "2027-01-15T19:00:56.000Z",
                     *           "stats": {
                     *             "beatThat": {
                     *               "rounds": 0,
                     *               "points": 0,
                     *               "arranged": 0,
                     *               "arrangedBest": 0
                     *             },
                     *             "craps": {
                     *               "wagered": 0,
                     *               "net": 0
                     *             }
                     *           }
                     *         }
                     *       ],
                     *       "nextCursor": null
                     *     }
                     */
                    "application/json": components["schemas"]["PlayerPage"];
                };
            };
            /** @description It is unchanged since that ETag. */
            304: {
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
                    /**
                     * @example {
                     *       "id": "plr_01mcdbkf28je9vtaxxcjc9x99j",
                     *       "name": "Ana",
                     *       "managerId": null,
                     *       "externalId": null,
                     *       "group": null,
                     *       "createdAt": "2027-01-15T19:01:17.000Z",
                     *       "stats": {
                     *         "beatThat": {
                     *           "rounds": 0,
                     *           "points": 0,
                     *           "arranged": 0,
                     *           "arrangedBest": 0
                     *         },
                     *         "craps": {
                     *           "wagered": 0,
                     *           "net": 0
                     *         }
                     *       },
                     *       "token": "dh_Giprv7Z5B2QCqdo4BaHBM8wVUZu-7HxZWzSqfuhkeJY"
                     *     }
                     */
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
    importPlayers: {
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
                "application/json": components["schemas"]["PlayerImport"];
            };
        };
        responses: {
            /** @description The players, in the order sent. */
            200: {
                headers: {
                    /** @description This is a stored answer. */
                    "Idempotent-Replayed"?: "true";
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "data": [
                     *         {
                     *           "id": "plr_01mcdbka607042jfma2f7ykcb4",
                     *           "name": "Dev",
                     *           "managerId": "plr_01mcdbh3w07dt6h2112s231m5f",
                     *           "externalId": "pupil-18",
                     *           "group": "Red table",
                     *           "createdAt": "2027-01-15T19:01:12.000Z",
                     *           "stats": {
                     *             "beatThat": {
                     *               "rounds": 0,
                     *               "points": 0,
                     *               "arranged": 0,
                     *               "arrangedBest": 0
                     *             },
                     *             "craps": {
                     *               "wagered": 0,
                     *               "net": 0
                     *             }
                     *           }
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["ImportedPlayers"];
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
                    /** @description Send it back as If-None-Match when you poll. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "plr_01mcdbh3w07dt6h2112s231m5f",
                     *       "name": "Ana",
                     *       "managerId": null,
                     *       "externalId": null,
                     *       "group": null,
                     *       "createdAt": "2027-01-15T19:00:00.000Z",
                     *       "stats": {
                     *         "beatThat": {
                     *           "rounds": 1,
                     *           "points": 1,
                     *           "arranged": 0,
                     *           "arrangedBest": 0
                     *         },
                     *         "craps": {
                     *           "wagered": 10,
                     *           "net": -10
                     *         }
                     *       }
                     *     }
                     */
                    "application/json": components["schemas"]["Player"];
                };
            };
            /** @description It is unchanged since that ETag. */
            304: {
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
                    /**
                     * @example {
                     *       "id": "plr_01mcdbh3w07dt6h2112s231m5f",
                     *       "name": "Ana Maria",
                     *       "managerId": null,
                     *       "externalId": null,
                     *       "group": null,
                     *       "createdAt": "2027-01-15T19:00:00.000Z",
                     *       "stats": {
                     *         "beatThat": {
                     *           "rounds": 1,
                     *           "points": 1,
                     *           "arranged": 0,
                     *           "arrangedBest": 0
                     *         },
                     *         "craps": {
                     *           "wagered": 10,
                     *           "net": -10
                     *         }
                     *       }
                     *     }
                     */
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
    listTokens: {
        parameters: {
            query?: {
                limit?: number;
                /** @description The nextCursor of the page before. */
                cursor?: string;
            };
            header?: never;
            path: {
                /** @description A player's id, or `me`. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Oldest first, without their secrets, and without those that have expired. */
            200: {
                headers: {
                    /** @description Send it back as If-None-Match when you poll. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "data": [
                     *         {
                     *           "id": "tok_01mcdbh3w07dt6h2112s231m5g",
                     *           "name": null,
                     *           "gameId": null,
                     *           "gameType": null,
                     *           "createdAt": "2027-01-15T19:00:00.000Z",
                     *           "expiresAt": null
                     *         },
                     *         {
                     *           "id": "tok_01mcdbkb5825917tf2fyftkh47",
                     *           "name": "Phone",
                     *           "gameId": null,
                     *           "gameType": null,
                     *           "createdAt": "2027-01-15T19:01:13.000Z",
                     *           "expiresAt": "2027-01-16T19:01:13.000Z"
                     *         }
                     *       ],
                     *       "nextCursor": null
                     *     }
                     */
                    "application/json": components["schemas"]["TokenPage"];
                };
            };
            /** @description It is unchanged since that ETag. */
            304: {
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
                    /**
                     * @example {
                     *       "token": "dh_HxH1eWWxhFwIC4xwnZgr-TTnjmmbntEywifYIwRatW0",
                     *       "id": "tok_01mcdbkb5825917tf2fyftkh47",
                     *       "name": "Phone",
                     *       "gameId": null,
                     *       "gameType": null,
                     *       "createdAt": "2027-01-15T19:01:13.000Z",
                     *       "expiresAt": "2027-01-16T19:01:13.000Z"
                     *     }
                     */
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
    getToken: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description A player's id, or `me`. */
                id: string;
                /** @description A token's id, or `current` for the one in use. */
                tokenId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The token, without its secret. */
            200: {
                headers: {
                    /** @description Send it back as If-None-Match when you poll. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "tok_01mcdbkb5825917tf2fyftkh47",
                     *       "name": "Phone",
                     *       "gameId": null,
                     *       "gameType": null,
                     *       "createdAt": "2027-01-15T19:01:13.000Z",
                     *       "expiresAt": "2027-01-16T19:01:13.000Z"
                     *     }
                     */
                    "application/json": components["schemas"]["TokenInfo"];
                };
            };
            /** @description It is unchanged since that ETag. */
            304: {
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
    revokeToken: {
        parameters: {
            query?: never;
            header?: {
                /** @description Up to 255 characters. For 24 hours, a repeat gets the first answer and changes nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @description A player's id, or `me`. */
                id: string;
                /** @description A token's id, or `current` for the one in use. */
                tokenId: string;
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
                status?: components["schemas"]["GameStatus"];
                /** @description Only the games that this player sits in: you, or one that you manage. */
                playerId?: string;
                /** @description The games that your players host or sit in, in place of yours. */
                scope?: "managed";
                /** @description The same, for one group of your players. */
                group?: string;
                externalId?: string;
                visibility?: components["schemas"]["Visibility"];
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
                    /** @description Send it back as If-None-Match when you poll. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "data": [
                     *         {
                     *           "id": "gam_01mcdbhcn8qvq2gdp9a6kra25n",
                     *           "type": "beat-that",
                     *           "name": null,
                     *           "externalId": null,
                     *           "status": "open",
                     *           "endReason": null,
                     *           "version": 9,
                     *           "hostId": "plr_01mcdbh3w07dt6h2112s231m5f",
                     *           "visibility": "private",
                     *           "maxSeats": 40,
                     *           "turnSeconds": null,
                     *           "deadline": null,
                     *           "commitment": "e6249b6e066cd46166da6809ca8528fe78bb8b0235938e113c2d7bb715782832",
                     *           "loaded": false,
                     *           "inviteCode": "XB4VNCE764",
                     *           "watchKey": "Lj81mB3vzdJj-yQWsIemrJDI",
                     *           "createdAt": "2027-01-15T19:00:09.000Z",
                     *           "rules": {
                     *             "dice": 2,
                     *             "sides": 6,
                     *             "goal": "highest",
                     *             "target": null,
                     *             "arrange": "auto",
                     *             "ties": "share",
                     *             "computer": true,
                     *             "rounds": null,
                     *             "points": null,
                     *             "stake": 0
                     *           },
                     *           "seats": [
                     *             {
                     *               "playerId": "plr_01mcdbh3w07dt6h2112s231m5f",
                     *               "name": "Ana",
                     *               "status": "seated",
                     *               "net": 0,
                     *               "points": 1
                     *             },
                     *             {
                     *               "playerId": "computer",
                     *               "name": "Computer",
                     *               "status": "seated",
                     *               "net": 0,
                     *               "points": 0
                     *             }
                     *           ],
                     *           "round": {
                     *             "index": 1,
                     *             "status": "done",
                     *             "goal": "highest",
                     *             "target": null,
                     *             "playerIds": [
                     *               "plr_01mcdbh3w07dt6h2112s231m5f",
                     *               "computer"
                     *             ],
                     *             "turn": null,
                     *             "toBeat": 63,
                     *             "turns": [
                     *               {
                     *                 "playerId": "plr_01mcdbh3w07dt6h2112s231m5f",
                     *                 "dice": [
                     *                   6,
                     *                   3
                     *                 ],
                     *                 "number": 63,
                     *                 "best": 63
                     *               },
                     *               {
                     *                 "playerId": "computer",
                     *                 "dice": [
                     *                   1,
                     *                   2
                     *                 ],
                     *                 "number": 21,
                     *                 "best": 21
                     *               }
                     *             ],
                     *             "winners": [
                     *               "plr_01mcdbh3w07dt6h2112s231m5f"
                     *             ]
                     *           },
                     *           "leaders": [
                     *             "plr_01mcdbh3w07dt6h2112s231m5f"
                     *           ]
                     *         }
                     *       ],
                     *       "nextCursor": "WyJnYW1lcyIsImdhbV8wMW1jZGJoY244cXZxMmdkcDlhNmtyYTI1biJd"
                     *     }
                     */
                    "application/json": components["schemas"]["BeatThatGamePage"];
                };
            };
            /** @description It is unchanged since that ETag. */
            304: {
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
                    /**
                     * @example {
                     *       "id": "gam_01mcdbhcn8qvq2gdp9a6kra25n",
                     *       "type": "beat-that",
                     *       "name": null,
                     *       "externalId": null,
                     *       "status": "open",
                     *       "endReason": null,
                     *       "version": 2,
                     *       "hostId": "plr_01mcdbh3w07dt6h2112s231m5f",
                     *       "visibility": "private",
                     *       "maxSeats": 40,
                     *       "turnSeconds": null,
                     *       "deadline": null,
                     *       "commitment": "761b4800752189a1120fc25deb5e6cbbe737d540b4ddf97b3b6a2304adf3c318",
                     *       "loaded": false,
                     *       "inviteCode": "XB4VNCE764",
                     *       "watchKey": "Lj81mB3vzdJj-yQWsIemrJDI",
                     *       "createdAt": "2027-01-15T19:00:09.000Z",
                     *       "rules": {
                     *         "dice": 2,
                     *         "sides": 6,
                     *         "goal": "highest",
                     *         "target": null,
                     *         "arrange": "auto",
                     *         "ties": "share",
                     *         "computer": true,
                     *         "rounds": null,
                     *         "points": null,
                     *         "stake": 0
                     *       },
                     *       "seats": [
                     *         {
                     *           "playerId": "plr_01mcdbh3w07dt6h2112s231m5f",
                     *           "name": "Ana",
                     *           "status": "seated",
                     *           "net": 0,
                     *           "points": 0
                     *         },
                     *         {
                     *           "playerId": "computer",
                     *           "name": "Computer",
                     *           "status": "seated",
                     *           "net": 0,
                     *           "points": 0
                     *         }
                     *       ],
                     *       "round": null,
                     *       "leaders": []
                     *     }
                     */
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
                    /** @description Send it back as If-None-Match when you poll. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "gam_01mcdbhcn8qvq2gdp9a6kra25n",
                     *       "type": "beat-that",
                     *       "name": null,
                     *       "externalId": null,
                     *       "status": "open",
                     *       "endReason": null,
                     *       "version": 9,
                     *       "hostId": "plr_01mcdbh3w07dt6h2112s231m5f",
                     *       "visibility": "private",
                     *       "maxSeats": 40,
                     *       "turnSeconds": null,
                     *       "deadline": null,
                     *       "commitment": "e6249b6e066cd46166da6809ca8528fe78bb8b0235938e113c2d7bb715782832",
                     *       "loaded": false,
                     *       "inviteCode": "XB4VNCE764",
                     *       "watchKey": "Lj81mB3vzdJj-yQWsIemrJDI",
                     *       "createdAt": "2027-01-15T19:00:09.000Z",
                     *       "rules": {
                     *         "dice": 2,
                     *         "sides": 6,
                     *         "goal": "highest",
                     *         "target": null,
                     *         "arrange": "auto",
                     *         "ties": "share",
                     *         "computer": true,
                     *         "rounds": null,
                     *         "points": null,
                     *         "stake": 0
                     *       },
                     *       "seats": [
                     *         {
                     *           "playerId": "plr_01mcdbh3w07dt6h2112s231m5f",
                     *           "name": "Ana",
                     *           "status": "seated",
                     *           "net": 0,
                     *           "points": 1
                     *         },
                     *         {
                     *           "playerId": "computer",
                     *           "name": "Computer",
                     *           "status": "seated",
                     *           "net": 0,
                     *           "points": 0
                     *         }
                     *       ],
                     *       "round": {
                     *         "index": 1,
                     *         "status": "done",
                     *         "goal": "highest",
                     *         "target": null,
                     *         "playerIds": [
                     *           "plr_01mcdbh3w07dt6h2112s231m5f",
                     *           "computer"
                     *         ],
                     *         "turn": null,
                     *         "toBeat": 63,
                     *         "turns": [
                     *           {
                     *             "playerId": "plr_01mcdbh3w07dt6h2112s231m5f",
                     *             "dice": [
                     *               6,
                     *               3
                     *             ],
                     *             "number": 63,
                     *             "best": 63
                     *           },
                     *           {
                     *             "playerId": "computer",
                     *             "dice": [
                     *               1,
                     *               2
                     *             ],
                     *             "number": 21,
                     *             "best": 21
                     *           }
                     *         ],
                     *         "winners": [
                     *           "plr_01mcdbh3w07dt6h2112s231m5f"
                     *         ]
                     *       },
                     *       "leaders": [
                     *         "plr_01mcdbh3w07dt6h2112s231m5f"
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["BeatThatGame"];
                };
            };
            /** @description It is unchanged since that ETag. */
            304: {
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
            /** @description The game after the action, the events that it made, and the acting seat's account. With `Accept: text/plain`, its story. */
            200: {
                headers: {
                    /** @description This is a stored answer. */
                    "Idempotent-Replayed"?: "true";
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "game": {
                     *         "id": "gam_01mcdbh5tgqdk16htxmejk1p63",
                     *         "type": "beat-that",
                     *         "name": null,
                     *         "externalId": null,
                     *         "status": "open",
                     *         "endReason": null,
                     *         "version": 11,
                     *         "hostId": "plr_01mcdbh3w07dt6h2112s231m5f",
                     *         "visibility": "private",
                     *         "maxSeats": 40,
                     *         "turnSeconds": null,
                     *         "deadline": null,
                     *         "commitment": "5eb0756b97a876c77e949762c6efd2045255dfa3c7215eecc193b1b93dace097",
                     *         "loaded": true,
                     *         "inviteCode": "DZPFS8TBXE",
                     *         "watchKey": "XcMNMvzjKihLuFXXkTfDvV3y",
                     *         "createdAt": "2027-01-15T19:00:02.000Z",
                     *         "rules": {
                     *           "dice": 2,
                     *           "sides": 6,
                     *           "goal": "lowest",
                     *           "target": null,
                     *           "arrange": "manual",
                     *           "ties": "share",
                     *           "computer": true,
                     *           "rounds": null,
                     *           "points": null,
                     *           "stake": 0
                     *         },
                     *         "seats": [
                     *           {
                     *             "playerId": "plr_01mcdbh3w07dt6h2112s231m5f",
                     *             "name": "Ana",
                     *             "status": "seated",
                     *             "net": 0,
                     *             "points": 1
                     *           },
                     *           {
                     *             "playerId": "computer",
                     *             "name": "Computer",
                     *             "status": "seated",
                     *             "net": 0,
                     *             "points": 0
                     *           }
                     *         ],
                     *         "round": {
                     *           "index": 1,
                     *           "status": "done",
                     *           "goal": "highest",
                     *           "target": null,
                     *           "playerIds": [
                     *             "plr_01mcdbh3w07dt6h2112s231m5f",
                     *             "computer"
                     *           ],
                     *           "turn": null,
                     *           "toBeat": 64,
                     *           "turns": [
                     *             {
                     *               "playerId": "plr_01mcdbh3w07dt6h2112s231m5f",
                     *               "dice": [
                     *                 4,
                     *                 6
                     *               ],
                     *               "number": 64,
                     *               "best": 64
                     *             },
                     *             {
                     *               "playerId": "computer",
                     *               "dice": [
                     *                 2,
                     *                 5
                     *               ],
                     *               "number": 52,
                     *               "best": 52
                     *             }
                     *           ],
                     *           "winners": [
                     *             "plr_01mcdbh3w07dt6h2112s231m5f"
                     *           ]
                     *         },
                     *         "leaders": [
                     *           "plr_01mcdbh3w07dt6h2112s231m5f"
                     *         ]
                     *       },
                     *       "events": [
                     *         {
                     *           "seq": 11,
                     *           "at": "2027-01-15T19:00:07.000Z",
                     *           "type": "rulesChanged",
                     *           "rules": {
                     *             "dice": 2,
                     *             "sides": 6,
                     *             "goal": "lowest",
                     *             "target": null,
                     *             "arrange": "manual",
                     *             "ties": "share",
                     *             "computer": true,
                     *             "rounds": null,
                     *             "points": null,
                     *             "stake": 0
                     *           },
                     *           "text": "New rules: 2 dice with 6 sides, lowest number wins, arranged by hand."
                     *         }
                     *       ],
                     *       "account": null
                     *     }
                     */
                    "application/json": components["schemas"]["BeatThatAction"];
                    /**
                     * @example New rules: 2 dice with 6 sides, lowest number wins, arranged by hand.
                     *     Points: Ana 1, Computer 0.
                     */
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
            /** @description The game after the action, the events that it made, and the acting seat's account. With `Accept: text/plain`, its story. */
            200: {
                headers: {
                    /** @description This is a stored answer. */
                    "Idempotent-Replayed"?: "true";
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "game": {
                     *         "id": "gam_01mcdbhcn8qvq2gdp9a6kra25n",
                     *         "type": "beat-that",
                     *         "name": null,
                     *         "externalId": null,
                     *         "status": "open",
                     *         "endReason": null,
                     *         "version": 9,
                     *         "hostId": "plr_01mcdbh3w07dt6h2112s231m5f",
                     *         "visibility": "private",
                     *         "maxSeats": 40,
                     *         "turnSeconds": null,
                     *         "deadline": null,
                     *         "commitment": "e6249b6e066cd46166da6809ca8528fe78bb8b0235938e113c2d7bb715782832",
                     *         "loaded": false,
                     *         "inviteCode": "XB4VNCE764",
                     *         "watchKey": "Lj81mB3vzdJj-yQWsIemrJDI",
                     *         "createdAt": "2027-01-15T19:00:09.000Z",
                     *         "rules": {
                     *           "dice": 2,
                     *           "sides": 6,
                     *           "goal": "highest",
                     *           "target": null,
                     *           "arrange": "auto",
                     *           "ties": "share",
                     *           "computer": true,
                     *           "rounds": null,
                     *           "points": null,
                     *           "stake": 0
                     *         },
                     *         "seats": [
                     *           {
                     *             "playerId": "plr_01mcdbh3w07dt6h2112s231m5f",
                     *             "name": "Ana",
                     *             "status": "seated",
                     *             "net": 0,
                     *             "points": 1
                     *           },
                     *           {
                     *             "playerId": "computer",
                     *             "name": "Computer",
                     *             "status": "seated",
                     *             "net": 0,
                     *             "points": 0
                     *           }
                     *         ],
                     *         "round": {
                     *           "index": 1,
                     *           "status": "done",
                     *           "goal": "highest",
                     *           "target": null,
                     *           "playerIds": [
                     *             "plr_01mcdbh3w07dt6h2112s231m5f",
                     *             "computer"
                     *           ],
                     *           "turn": null,
                     *           "toBeat": 63,
                     *           "turns": [
                     *             {
                     *               "playerId": "plr_01mcdbh3w07dt6h2112s231m5f",
                     *               "dice": [
                     *                 6,
                     *                 3
                     *               ],
                     *               "number": 63,
                     *               "best": 63
                     *             },
                     *             {
                     *               "playerId": "computer",
                     *               "dice": [
                     *                 1,
                     *                 2
                     *               ],
                     *               "number": 21,
                     *               "best": 21
                     *             }
                     *           ],
                     *           "winners": [
                     *             "plr_01mcdbh3w07dt6h2112s231m5f"
                     *           ]
                     *         },
                     *         "leaders": [
                     *           "plr_01mcdbh3w07dt6h2112s231m5f"
                     *         ]
                     *       },
                     *       "events": [
                     *         {
                     *           "seq": 3,
                     *           "at": "2027-01-15T19:00:10.000Z",
                     *           "type": "roundStarted",
                     *           "index": 1,
                     *           "goal": "highest",
                     *           "target": null,
                     *           "stake": 0,
                     *           "text": "Round 1: make the highest number."
                     *         },
                     *         {
                     *           "seq": 4,
                     *           "at": "2027-01-15T19:00:10.000Z",
                     *           "type": "drawn",
                     *           "draw": 1,
                     *           "sides": 6,
                     *           "serverSeed": "063953794b91166f5cd21cd8e0b90e276ed4dec8e76fdf051ce439560ebcc455",
                     *           "clientSeeds": [],
                     *           "nextCommitment": "e6249b6e066cd46166da6809ca8528fe78bb8b0235938e113c2d7bb715782832",
                     *           "text": "The seed of draw 1 was revealed."
                     *         },
                     *         {
                     *           "seq": 5,
                     *           "at": "2027-01-15T19:00:10.000Z",
                     *           "type": "rolled",
                     *           "playerId": "plr_01mcdbh3w07dt6h2112s231m5f",
                     *           "dice": [
                     *             6,
                     *             3
                     *           ],
                     *           "text": "Ana rolled 6 and 3."
                     *         },
                     *         {
                     *           "seq": 6,
                     *           "at": "2027-01-15T19:00:10.000Z",
                     *           "type": "arranged",
                     *           "playerId": "plr_01mcdbh3w07dt6h2112s231m5f",
                     *           "number": 63,
                     *           "best": 63,
                     *           "byHand": false,
                     *           "text": "Ana made 63."
                     *         },
                     *         {
                     *           "seq": 7,
                     *           "at": "2027-01-15T19:00:10.000Z",
                     *           "type": "rolled",
                     *           "playerId": "computer",
                     *           "dice": [
                     *             1,
                     *             2
                     *           ],
                     *           "text": "Computer rolled 1 and 2."
                     *         },
                     *         {
                     *           "seq": 8,
                     *           "at": "2027-01-15T19:00:10.000Z",
                     *           "type": "arranged",
                     *           "playerId": "computer",
                     *           "number": 21,
                     *           "best": 21,
                     *           "byHand": false,
                     *           "text": "Computer made 21."
                     *         },
                     *         {
                     *           "seq": 9,
                     *           "at": "2027-01-15T19:00:10.000Z",
                     *           "type": "roundEnded",
                     *           "index": 1,
                     *           "playerIds": [
                     *             "plr_01mcdbh3w07dt6h2112s231m5f",
                     *             "computer"
                     *           ],
                     *           "winners": [
                     *             "plr_01mcdbh3w07dt6h2112s231m5f"
                     *           ],
                     *           "prize": 0,
                     *           "points": [
                     *             {
                     *               "playerId": "plr_01mcdbh3w07dt6h2112s231m5f",
                     *               "points": 1
                     *             },
                     *             {
                     *               "playerId": "computer",
                     *               "points": 0
                     *             }
                     *           ],
                     *           "text": "Ana wins round 1. Points: Ana 1, Computer 0."
                     *         }
                     *       ],
                     *       "account": null
                     *     }
                     */
                    "application/json": components["schemas"]["BeatThatAction"];
                    /**
                     * @example Round 1: make the highest number.
                     *     Ana rolled 6 and 3.
                     *     Ana made 63.
                     *     Computer rolled 1 and 2.
                     *     Computer made 21.
                     *     Ana wins round 1. Points: Ana 1, Computer 0.
                     */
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
            /** @description The game after the action, the events that it made, and the acting seat's account. With `Accept: text/plain`, its story. */
            200: {
                headers: {
                    /** @description This is a stored answer. */
                    "Idempotent-Replayed"?: "true";
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "game": {
                     *         "id": "gam_01mcdbh5tgqdk16htxmejk1p63",
                     *         "type": "beat-that",
                     *         "name": null,
                     *         "externalId": null,
                     *         "status": "open",
                     *         "endReason": null,
                     *         "version": 5,
                     *         "hostId": "plr_01mcdbh3w07dt6h2112s231m5f",
                     *         "visibility": "private",
                     *         "maxSeats": 40,
                     *         "turnSeconds": null,
                     *         "deadline": null,
                     *         "commitment": "1282f4d1e33ca0df4980c1bf124ad5dfca306591fb605418328bfc99d4fc7130",
                     *         "loaded": true,
                     *         "inviteCode": "DZPFS8TBXE",
                     *         "watchKey": "XcMNMvzjKihLuFXXkTfDvV3y",
                     *         "createdAt": "2027-01-15T19:00:02.000Z",
                     *         "rules": {
                     *           "dice": 2,
                     *           "sides": 6,
                     *           "goal": "highest",
                     *           "target": null,
                     *           "arrange": "manual",
                     *           "ties": "share",
                     *           "computer": true,
                     *           "rounds": null,
                     *           "points": null,
                     *           "stake": 0
                     *         },
                     *         "seats": [
                     *           {
                     *             "playerId": "plr_01mcdbh3w07dt6h2112s231m5f",
                     *             "name": "Ana",
                     *             "status": "seated",
                     *             "net": 0,
                     *             "points": 0
                     *           },
                     *           {
                     *             "playerId": "computer",
                     *             "name": "Computer",
                     *             "status": "seated",
                     *             "net": 0,
                     *             "points": 0
                     *           }
                     *         ],
                     *         "round": {
                     *           "index": 1,
                     *           "status": "open",
                     *           "goal": "highest",
                     *           "target": null,
                     *           "playerIds": [
                     *             "plr_01mcdbh3w07dt6h2112s231m5f",
                     *             "computer"
                     *           ],
                     *           "turn": {
                     *             "playerId": "plr_01mcdbh3w07dt6h2112s231m5f",
                     *             "awaiting": "arrangement"
                     *           },
                     *           "toBeat": null,
                     *           "turns": [
                     *             {
                     *               "playerId": "plr_01mcdbh3w07dt6h2112s231m5f",
                     *               "dice": [
                     *                 4,
                     *                 6
                     *               ],
                     *               "number": null,
                     *               "best": null
                     *             }
                     *           ],
                     *           "winners": []
                     *         },
                     *         "leaders": []
                     *       },
                     *       "events": [
                     *         {
                     *           "seq": 3,
                     *           "at": "2027-01-15T19:00:03.000Z",
                     *           "type": "roundStarted",
                     *           "index": 1,
                     *           "goal": "highest",
                     *           "target": null,
                     *           "stake": 0,
                     *           "text": "Round 1: make the highest number."
                     *         },
                     *         {
                     *           "seq": 4,
                     *           "at": "2027-01-15T19:00:03.000Z",
                     *           "type": "drawn",
                     *           "draw": 1,
                     *           "sides": 6,
                     *           "serverSeed": "cd859d8bdfc9e4e8b74eff2d9ee3eddf1ba4229a77b8ef8e61421a42a4e53f96",
                     *           "clientSeeds": [],
                     *           "nextCommitment": "1282f4d1e33ca0df4980c1bf124ad5dfca306591fb605418328bfc99d4fc7130",
                     *           "text": "The seed of draw 1 was revealed."
                     *         },
                     *         {
                     *           "seq": 5,
                     *           "at": "2027-01-15T19:00:03.000Z",
                     *           "type": "rolled",
                     *           "playerId": "plr_01mcdbh3w07dt6h2112s231m5f",
                     *           "dice": [
                     *             4,
                     *             6
                     *           ],
                     *           "text": "Ana rolled 4 and 6."
                     *         }
                     *       ],
                     *       "account": null
                     *     }
                     */
                    "application/json": components["schemas"]["BeatThatAction"];
                    /**
                     * @example Round 1: make the highest number.
                     *     Ana rolled 4 and 6.
                     *     Points: Ana 0, Computer 0.
                     */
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
            /** @description The game after the action, the events that it made, and the acting seat's account. With `Accept: text/plain`, its story. */
            200: {
                headers: {
                    /** @description This is a stored answer. */
                    "Idempotent-Replayed"?: "true";
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "game": {
                     *         "id": "gam_01mcdbh5tgqdk16htxmejk1p63",
                     *         "type": "beat-that",
                     *         "name": null,
                     *         "externalId": null,
                     *         "status": "open",
                     *         "endReason": null,
                     *         "version": 10,
                     *         "hostId": "plr_01mcdbh3w07dt6h2112s231m5f",
                     *         "visibility": "private",
                     *         "maxSeats": 40,
                     *         "turnSeconds": null,
                     *         "deadline": null,
                     *         "commitment": "5eb0756b97a876c77e949762c6efd2045255dfa3c7215eecc193b1b93dace097",
                     *         "loaded": true,
                     *         "inviteCode": "DZPFS8TBXE",
                     *         "watchKey": "XcMNMvzjKihLuFXXkTfDvV3y",
                     *         "createdAt": "2027-01-15T19:00:02.000Z",
                     *         "rules": {
                     *           "dice": 2,
                     *           "sides": 6,
                     *           "goal": "highest",
                     *           "target": null,
                     *           "arrange": "manual",
                     *           "ties": "share",
                     *           "computer": true,
                     *           "rounds": null,
                     *           "points": null,
                     *           "stake": 0
                     *         },
                     *         "seats": [
                     *           {
                     *             "playerId": "plr_01mcdbh3w07dt6h2112s231m5f",
                     *             "name": "Ana",
                     *             "status": "seated",
                     *             "net": 0,
                     *             "points": 1
                     *           },
                     *           {
                     *             "playerId": "computer",
                     *             "name": "Computer",
                     *             "status": "seated",
                     *             "net": 0,
                     *             "points": 0
                     *           }
                     *         ],
                     *         "round": {
                     *           "index": 1,
                     *           "status": "done",
                     *           "goal": "highest",
                     *           "target": null,
                     *           "playerIds": [
                     *             "plr_01mcdbh3w07dt6h2112s231m5f",
                     *             "computer"
                     *           ],
                     *           "turn": null,
                     *           "toBeat": 64,
                     *           "turns": [
                     *             {
                     *               "playerId": "plr_01mcdbh3w07dt6h2112s231m5f",
                     *               "dice": [
                     *                 4,
                     *                 6
                     *               ],
                     *               "number": 64,
                     *               "best": 64
                     *             },
                     *             {
                     *               "playerId": "computer",
                     *               "dice": [
                     *                 2,
                     *                 5
                     *               ],
                     *               "number": 52,
                     *               "best": 52
                     *             }
                     *           ],
                     *           "winners": [
                     *             "plr_01mcdbh3w07dt6h2112s231m5f"
                     *           ]
                     *         },
                     *         "leaders": [
                     *           "plr_01mcdbh3w07dt6h2112s231m5f"
                     *         ]
                     *       },
                     *       "events": [
                     *         {
                     *           "seq": 6,
                     *           "at": "2027-01-15T19:00:05.000Z",
                     *           "type": "arranged",
                     *           "playerId": "plr_01mcdbh3w07dt6h2112s231m5f",
                     *           "number": 64,
                     *           "best": 64,
                     *           "byHand": true,
                     *           "text": "Ana made 64."
                     *         },
                     *         {
                     *           "seq": 7,
                     *           "at": "2027-01-15T19:00:05.000Z",
                     *           "type": "drawn",
                     *           "draw": 2,
                     *           "sides": 6,
                     *           "serverSeed": "50e677f39508c33c78b31879019f1312c12b51abd94a1f8dd3a0fe884ac2c3f5",
                     *           "clientSeeds": [],
                     *           "nextCommitment": "5eb0756b97a876c77e949762c6efd2045255dfa3c7215eecc193b1b93dace097",
                     *           "text": "The seed of draw 2 was revealed."
                     *         },
                     *         {
                     *           "seq": 8,
                     *           "at": "2027-01-15T19:00:05.000Z",
                     *           "type": "rolled",
                     *           "playerId": "computer",
                     *           "dice": [
                     *             2,
                     *             5
                     *           ],
                     *           "text": "Computer rolled 2 and 5."
                     *         },
                     *         {
                     *           "seq": 9,
                     *           "at": "2027-01-15T19:00:05.000Z",
                     *           "type": "arranged",
                     *           "playerId": "computer",
                     *           "number": 52,
                     *           "best": 52,
                     *           "byHand": false,
                     *           "text": "Computer made 52."
                     *         },
                     *         {
                     *           "seq": 10,
                     *           "at": "2027-01-15T19:00:05.000Z",
                     *           "type": "roundEnded",
                     *           "index": 1,
                     *           "playerIds": [
                     *             "plr_01mcdbh3w07dt6h2112s231m5f",
                     *             "computer"
                     *           ],
                     *           "winners": [
                     *             "plr_01mcdbh3w07dt6h2112s231m5f"
                     *           ],
                     *           "prize": 0,
                     *           "points": [
                     *             {
                     *               "playerId": "plr_01mcdbh3w07dt6h2112s231m5f",
                     *               "points": 1
                     *             },
                     *             {
                     *               "playerId": "computer",
                     *               "points": 0
                     *             }
                     *           ],
                     *           "text": "Ana wins round 1. Points: Ana 1, Computer 0."
                     *         }
                     *       ],
                     *       "account": null
                     *     }
                     */
                    "application/json": components["schemas"]["BeatThatAction"];
                    /**
                     * @example Ana made 64.
                     *     Computer rolled 2 and 5.
                     *     Computer made 52.
                     *     Ana wins round 1. Points: Ana 1, Computer 0.
                     */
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
                /** @description A ten-sided die shows 0 to 9. */
                sides?: number;
                goal?: components["schemas"]["Goal"];
                /** @description For the goal `closest`. */
                target?: number;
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
                    /** @description Send it back as If-None-Match when you poll. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "win": 14,
                     *       "tie": 2,
                     *       "lose": 20,
                     *       "outcomes": 36
                     *     }
                     */
                    "application/json": components["schemas"]["BeatThatOdds"];
                };
            };
            /** @description It is unchanged since that ETag. */
            304: {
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
            /** @description The game after the action, the events that it made, and the acting seat's account. With `Accept: text/plain`, its story. */
            200: {
                headers: {
                    /** @description This is a stored answer. */
                    "Idempotent-Replayed"?: "true";
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "game": {
                     *         "id": "gam_01mcdbhcn8qvq2gdp9a6kra25n",
                     *         "type": "beat-that",
                     *         "name": null,
                     *         "externalId": null,
                     *         "status": "open",
                     *         "endReason": null,
                     *         "version": 10,
                     *         "hostId": "plr_01mcdbh3w07dt6h2112s231m5f",
                     *         "visibility": "private",
                     *         "maxSeats": 40,
                     *         "turnSeconds": 120,
                     *         "deadline": null,
                     *         "commitment": "e6249b6e066cd46166da6809ca8528fe78bb8b0235938e113c2d7bb715782832",
                     *         "loaded": false,
                     *         "inviteCode": "XB4VNCE764",
                     *         "watchKey": "Lj81mB3vzdJj-yQWsIemrJDI",
                     *         "createdAt": "2027-01-15T19:00:09.000Z",
                     *         "rules": {
                     *           "dice": 2,
                     *           "sides": 6,
                     *           "goal": "highest",
                     *           "target": null,
                     *           "arrange": "auto",
                     *           "ties": "share",
                     *           "computer": true,
                     *           "rounds": null,
                     *           "points": null,
                     *           "stake": 0
                     *         },
                     *         "seats": [
                     *           {
                     *             "playerId": "plr_01mcdbh3w07dt6h2112s231m5f",
                     *             "name": "Ana",
                     *             "status": "seated",
                     *             "net": 0,
                     *             "points": 1
                     *           },
                     *           {
                     *             "playerId": "plr_01mcdbh4v8xzgkkte139zaax73",
                     *             "name": "Ben",
                     *             "status": "seated",
                     *             "net": 0,
                     *             "points": 0
                     *           },
                     *           {
                     *             "playerId": "computer",
                     *             "name": "Computer",
                     *             "status": "seated",
                     *             "net": 0,
                     *             "points": 0
                     *           }
                     *         ],
                     *         "round": {
                     *           "index": 1,
                     *           "status": "done",
                     *           "goal": "highest",
                     *           "target": null,
                     *           "playerIds": [
                     *             "plr_01mcdbh3w07dt6h2112s231m5f",
                     *             "computer"
                     *           ],
                     *           "turn": null,
                     *           "toBeat": 63,
                     *           "turns": [
                     *             {
                     *               "playerId": "plr_01mcdbh3w07dt6h2112s231m5f",
                     *               "dice": [
                     *                 6,
                     *                 3
                     *               ],
                     *               "number": 63,
                     *               "best": 63
                     *             },
                     *             {
                     *               "playerId": "computer",
                     *               "dice": [
                     *                 1,
                     *                 2
                     *               ],
                     *               "number": 21,
                     *               "best": 21
                     *             }
                     *           ],
                     *           "winners": [
                     *             "plr_01mcdbh3w07dt6h2112s231m5f"
                     *           ]
                     *         },
                     *         "leaders": [
                     *           "plr_01mcdbh3w07dt6h2112s231m5f"
                     *         ]
                     *       },
                     *       "events": [
                     *         {
                     *           "seq": 10,
                     *           "at": "2027-01-15T19:00:15.000Z",
                     *           "type": "joined",
                     *           "playerId": "plr_01mcdbh4v8xzgkkte139zaax73",
                     *           "text": "Ben joined the game."
                     *         }
                     *       ],
                     *       "account": null
                     *     }
                     */
                    "application/json": components["schemas"]["BeatThatAction"];
                    /**
                     * @example Ben joined the game.
                     *     Points: Ana 1, Ben 0, Computer 0.
                     */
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
    listOwnBeatThatSeats: {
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
            /** @description Your seat and those of the players that you manage, in seat order, also after they have left. */
            200: {
                headers: {
                    /** @description Send it back as If-None-Match when you poll. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "data": [
                     *         {
                     *           "playerId": "plr_01mcdbh4v8xzgkkte139zaax73",
                     *           "account": null
                     *         }
                     *       ],
                     *       "isHost": false
                     *     }
                     */
                    "application/json": components["schemas"]["OwnSeats"];
                };
            };
            /** @description It is unchanged since that ETag. */
            304: {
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
    leaveBeatThatGame: {
        parameters: {
            query?: {
                /** @description Refuses the action unless the game is at this version. */
                ifVersion?: number;
                /** @description Your share of the next draw's randomness. Send a fresh one with each roll. */
                clientSeed?: string;
                /** @description Also removes the player's manager, and all of its players. */
                withManager?: boolean;
                /** @description For `me`: the players that you manage leave with you. */
                withManaged?: boolean;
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
            /** @description The game after the action, the events that it made, and the acting seat's account. With `Accept: text/plain`, its story. */
            200: {
                headers: {
                    /** @description This is a stored answer. */
                    "Idempotent-Replayed"?: "true";
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "game": {
                     *         "id": "gam_01mcdbhcn8qvq2gdp9a6kra25n",
                     *         "type": "beat-that",
                     *         "name": null,
                     *         "externalId": null,
                     *         "status": "open",
                     *         "endReason": null,
                     *         "version": 11,
                     *         "hostId": "plr_01mcdbh3w07dt6h2112s231m5f",
                     *         "visibility": "private",
                     *         "maxSeats": 40,
                     *         "turnSeconds": 120,
                     *         "deadline": null,
                     *         "commitment": "e6249b6e066cd46166da6809ca8528fe78bb8b0235938e113c2d7bb715782832",
                     *         "loaded": false,
                     *         "inviteCode": "XB4VNCE764",
                     *         "watchKey": "Lj81mB3vzdJj-yQWsIemrJDI",
                     *         "createdAt": "2027-01-15T19:00:09.000Z",
                     *         "rules": {
                     *           "dice": 2,
                     *           "sides": 6,
                     *           "goal": "highest",
                     *           "target": null,
                     *           "arrange": "auto",
                     *           "ties": "share",
                     *           "computer": true,
                     *           "rounds": null,
                     *           "points": null,
                     *           "stake": 0
                     *         },
                     *         "seats": [
                     *           {
                     *             "playerId": "plr_01mcdbh3w07dt6h2112s231m5f",
                     *             "name": "Ana",
                     *             "status": "seated",
                     *             "net": 0,
                     *             "points": 1
                     *           },
                     *           {
                     *             "playerId": "plr_01mcdbh4v8xzgkkte139zaax73",
                     *             "name": "Ben",
                     *             "status": "left",
                     *             "net": 0,
                     *             "points": 0
                     *           },
                     *           {
                     *             "playerId": "computer",
                     *             "name": "Computer",
                     *             "status": "seated",
                     *             "net": 0,
                     *             "points": 0
                     *           }
                     *         ],
                     *         "round": {
                     *           "index": 1,
                     *           "status": "done",
                     *           "goal": "highest",
                     *           "target": null,
                     *           "playerIds": [
                     *             "plr_01mcdbh3w07dt6h2112s231m5f",
                     *             "computer"
                     *           ],
                     *           "turn": null,
                     *           "toBeat": 63,
                     *           "turns": [
                     *             {
                     *               "playerId": "plr_01mcdbh3w07dt6h2112s231m5f",
                     *               "dice": [
                     *                 6,
                     *                 3
                     *               ],
                     *               "number": 63,
                     *               "best": 63
                     *             },
                     *             {
                     *               "playerId": "computer",
                     *               "dice": [
                     *                 1,
                     *                 2
                     *               ],
                     *               "number": 21,
                     *               "best": 21
                     *             }
                     *           ],
                     *           "winners": [
                     *             "plr_01mcdbh3w07dt6h2112s231m5f"
                     *           ]
                     *         },
                     *         "leaders": [
                     *           "plr_01mcdbh3w07dt6h2112s231m5f"
                     *         ]
                     *       },
                     *       "events": [
                     *         {
                     *           "seq": 11,
                     *           "at": "2027-01-15T19:00:18.000Z",
                     *           "type": "left",
                     *           "playerId": "plr_01mcdbh4v8xzgkkte139zaax73",
                     *           "reason": "quit",
                     *           "text": "Ben left the game."
                     *         }
                     *       ],
                     *       "account": null
                     *     }
                     */
                    "application/json": components["schemas"]["BeatThatAction"];
                    /**
                     * @example Ben left the game.
                     *     Points: Ana 1, Ben 0, Computer 0.
                     */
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
            /** @description The game after the action, the events that it made, and the acting seat's account. With `Accept: text/plain`, its story. */
            200: {
                headers: {
                    /** @description This is a stored answer. */
                    "Idempotent-Replayed"?: "true";
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "game": {
                     *         "id": "gam_01mcdbhcn8qvq2gdp9a6kra25n",
                     *         "type": "beat-that",
                     *         "name": null,
                     *         "externalId": null,
                     *         "status": "ended",
                     *         "endReason": "quit",
                     *         "version": 12,
                     *         "hostId": "plr_01mcdbh3w07dt6h2112s231m5f",
                     *         "visibility": "private",
                     *         "maxSeats": 40,
                     *         "turnSeconds": 120,
                     *         "deadline": null,
                     *         "commitment": "e6249b6e066cd46166da6809ca8528fe78bb8b0235938e113c2d7bb715782832",
                     *         "loaded": false,
                     *         "inviteCode": "XB4VNCE764",
                     *         "watchKey": "Lj81mB3vzdJj-yQWsIemrJDI",
                     *         "createdAt": "2027-01-15T19:00:09.000Z",
                     *         "rules": {
                     *           "dice": 2,
                     *           "sides": 6,
                     *           "goal": "highest",
                     *           "target": null,
                     *           "arrange": "auto",
                     *           "ties": "share",
                     *           "computer": true,
                     *           "rounds": null,
                     *           "points": null,
                     *           "stake": 0
                     *         },
                     *         "seats": [
                     *           {
                     *             "playerId": "plr_01mcdbh3w07dt6h2112s231m5f",
                     *             "name": "Ana",
                     *             "status": "seated",
                     *             "net": 0,
                     *             "points": 1
                     *           },
                     *           {
                     *             "playerId": "plr_01mcdbh4v8xzgkkte139zaax73",
                     *             "name": "Ben",
                     *             "status": "left",
                     *             "net": 0,
                     *             "points": 0
                     *           },
                     *           {
                     *             "playerId": "computer",
                     *             "name": "Computer",
                     *             "status": "seated",
                     *             "net": 0,
                     *             "points": 0
                     *           }
                     *         ],
                     *         "round": {
                     *           "index": 1,
                     *           "status": "done",
                     *           "goal": "highest",
                     *           "target": null,
                     *           "playerIds": [
                     *             "plr_01mcdbh3w07dt6h2112s231m5f",
                     *             "computer"
                     *           ],
                     *           "turn": null,
                     *           "toBeat": 63,
                     *           "turns": [
                     *             {
                     *               "playerId": "plr_01mcdbh3w07dt6h2112s231m5f",
                     *               "dice": [
                     *                 6,
                     *                 3
                     *               ],
                     *               "number": 63,
                     *               "best": 63
                     *             },
                     *             {
                     *               "playerId": "computer",
                     *               "dice": [
                     *                 1,
                     *                 2
                     *               ],
                     *               "number": 21,
                     *               "best": 21
                     *             }
                     *           ],
                     *           "winners": [
                     *             "plr_01mcdbh3w07dt6h2112s231m5f"
                     *           ]
                     *         },
                     *         "leaders": [
                     *           "plr_01mcdbh3w07dt6h2112s231m5f"
                     *         ]
                     *       },
                     *       "events": [
                     *         {
                     *           "seq": 12,
                     *           "at": "2027-01-15T19:00:20.000Z",
                     *           "type": "ended",
                     *           "reason": "quit",
                     *           "text": "The game is over."
                     *         }
                     *       ],
                     *       "account": null
                     *     }
                     */
                    "application/json": components["schemas"]["BeatThatAction"];
                    /**
                     * @example The game is over.
                     *     Points: Ana 1, Ben 0, Computer 0.
                     */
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
            /** @description Oldest first. With `Accept: text/plain`, the story: all of it, unless you set a `limit`. */
            200: {
                headers: {
                    /** @description Send it back as If-None-Match when you poll. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "data": [
                     *         {
                     *           "seq": 1,
                     *           "at": "2027-01-15T19:00:09.000Z",
                     *           "type": "created",
                     *           "gameId": "gam_01mcdbhcn8qvq2gdp9a6kra25n",
                     *           "commitment": "761b4800752189a1120fc25deb5e6cbbe737d540b4ddf97b3b6a2304adf3c318",
                     *           "loaded": false,
                     *           "text": "The game was created."
                     *         },
                     *         {
                     *           "seq": 2,
                     *           "at": "2027-01-15T19:00:09.000Z",
                     *           "type": "joined",
                     *           "playerId": "plr_01mcdbh3w07dt6h2112s231m5f",
                     *           "text": "Ana joined the game."
                     *         },
                     *         {
                     *           "seq": 3,
                     *           "at": "2027-01-15T19:00:10.000Z",
                     *           "type": "roundStarted",
                     *           "index": 1,
                     *           "goal": "highest",
                     *           "target": null,
                     *           "stake": 0,
                     *           "text": "Round 1: make the highest number."
                     *         },
                     *         {
                     *           "seq": 4,
                     *           "at": "2027-01-15T19:00:10.000Z",
                     *           "type": "drawn",
                     *           "draw": 1,
                     *           "sides": 6,
                     *           "serverSeed": "063953794b91166f5cd21cd8e0b90e276ed4dec8e76fdf051ce439560ebcc455",
                     *           "clientSeeds": [],
                     *           "nextCommitment": "e6249b6e066cd46166da6809ca8528fe78bb8b0235938e113c2d7bb715782832",
                     *           "text": "The seed of draw 1 was revealed."
                     *         },
                     *         {
                     *           "seq": 5,
                     *           "at": "2027-01-15T19:00:10.000Z",
                     *           "type": "rolled",
                     *           "playerId": "plr_01mcdbh3w07dt6h2112s231m5f",
                     *           "dice": [
                     *             6,
                     *             3
                     *           ],
                     *           "text": "Ana rolled 6 and 3."
                     *         }
                     *       ],
                     *       "nextCursor": "WyJldmVudHMiLDVd"
                     *     }
                     */
                    "application/json": components["schemas"]["BeatThatEventPage"];
                    /**
                     * @example The game was created.
                     *     Ana joined the game.
                     *     Round 1: make the highest number.
                     *     Ana rolled 6 and 3.
                     *     The story goes on: read it with after=5.
                     */
                    "text/plain": string;
                };
            };
            /** @description It is unchanged since that ETag. */
            304: {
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
                    /**
                     * @example {
                     *       "id": "1",
                     *       "data": {
                     *         "seq": 1,
                     *         "at": "2027-01-15T19:00:09.000Z",
                     *         "type": "created",
                     *         "gameId": "gam_01mcdbhcn8qvq2gdp9a6kra25n",
                     *         "commitment": "761b4800752189a1120fc25deb5e6cbbe737d540b4ddf97b3b6a2304adf3c318",
                     *         "loaded": false,
                     *         "text": "The game was created."
                     *       }
                     *     }
                     */
                    "text/event-stream": components["schemas"]["BeatThatStreamMessage"];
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
                status?: components["schemas"]["GameStatus"];
                /** @description Only the games that this player sits in: you, or one that you manage. */
                playerId?: string;
                /** @description The games that your players host or sit in, in place of yours. */
                scope?: "managed";
                /** @description The same, for one group of your players. */
                group?: string;
                externalId?: string;
                visibility?: components["schemas"]["Visibility"];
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
                    /** @description Send it back as If-None-Match when you poll. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "data": [
                     *         {
                     *           "id": "gam_01mcdbhy7rp70cc5bqv6vc1jes",
                     *           "type": "craps",
                     *           "name": null,
                     *           "externalId": null,
                     *           "status": "open",
                     *           "endReason": null,
                     *           "version": 10,
                     *           "hostId": "plr_01mcdbh3w07dt6h2112s231m5f",
                     *           "visibility": "private",
                     *           "maxSeats": 14,
                     *           "turnSeconds": null,
                     *           "deadline": null,
                     *           "commitment": "d7bc7ef112f86285fc1577d7f3a4e9766d81b84cf339a0764b91320791a1d226",
                     *           "loaded": false,
                     *           "inviteCode": "WNQ2E5ZS93",
                     *           "watchKey": "POHf0fxxZ-83gXUFqhaeH5sT",
                     *           "createdAt": "2027-01-15T19:00:27.000Z",
                     *           "rules": {
                     *             "variant": "classic",
                     *             "odds": "3-4-5",
                     *             "field2": 2,
                     *             "field12": 3,
                     *             "commission": "upFront",
                     *             "hardwaysOnComeOut": false,
                     *             "minBet": 1,
                     *             "maxBet": 1000000000,
                     *             "betSeconds": 0
                     *           },
                     *           "seats": [
                     *             {
                     *               "playerId": "plr_01mcdbh3w07dt6h2112s231m5f",
                     *               "name": "Ana",
                     *               "status": "seated",
                     *               "net": -10
                     *             }
                     *           ],
                     *           "point": null,
                     *           "shooterId": "plr_01mcdbh3w07dt6h2112s231m5f",
                     *           "rollCount": 6,
                     *           "rollableAt": "2027-01-15T19:00:28.000Z",
                     *           "lastRoll": {
                     *             "dice": [
                     *               3,
                     *               4
                     *             ],
                     *             "total": 7,
                     *             "outcome": "sevenOut"
                     *           },
                     *           "bets": []
                     *         }
                     *       ],
                     *       "nextCursor": "WyJnYW1lcyIsImdhbV8wMW1jZGJoeTdycDcwY2M1YnF2NnZjMWplcyJd"
                     *     }
                     */
                    "application/json": components["schemas"]["CrapsGamePage"];
                };
            };
            /** @description It is unchanged since that ETag. */
            304: {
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
                    /**
                     * @example {
                     *       "id": "gam_01mcdbkh0r7n6qf89j002x57k3",
                     *       "type": "craps",
                     *       "name": null,
                     *       "externalId": null,
                     *       "status": "open",
                     *       "endReason": null,
                     *       "version": 2,
                     *       "hostId": "plr_01mcdbh3w07dt6h2112s231m5f",
                     *       "visibility": "private",
                     *       "maxSeats": 14,
                     *       "turnSeconds": null,
                     *       "deadline": null,
                     *       "commitment": "c5e0216cd175e1bfc9a3cb6c271a2780613e00e2cb4e39802db07ec378247e95",
                     *       "loaded": false,
                     *       "inviteCode": "JKWHRE6T8G",
                     *       "watchKey": "iWQg9_VYLEJnhtARz29K49-A",
                     *       "createdAt": "2027-01-15T19:01:19.000Z",
                     *       "rules": {
                     *         "variant": "classic",
                     *         "odds": "3-4-5",
                     *         "field2": 2,
                     *         "field12": 3,
                     *         "commission": "upFront",
                     *         "hardwaysOnComeOut": false,
                     *         "minBet": 1,
                     *         "maxBet": 1000000000,
                     *         "betSeconds": 0
                     *       },
                     *       "seats": [
                     *         {
                     *           "playerId": "plr_01mcdbh3w07dt6h2112s231m5f",
                     *           "name": "Ana Maria",
                     *           "status": "seated",
                     *           "net": 0
                     *         }
                     *       ],
                     *       "point": null,
                     *       "shooterId": "plr_01mcdbh3w07dt6h2112s231m5f",
                     *       "rollCount": 0,
                     *       "rollableAt": null,
                     *       "lastRoll": null,
                     *       "bets": []
                     *     }
                     */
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
                    /** @description Send it back as If-None-Match when you poll. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "gam_01mcdbhy7rp70cc5bqv6vc1jes",
                     *       "type": "craps",
                     *       "name": null,
                     *       "externalId": null,
                     *       "status": "open",
                     *       "endReason": null,
                     *       "version": 10,
                     *       "hostId": "plr_01mcdbh3w07dt6h2112s231m5f",
                     *       "visibility": "private",
                     *       "maxSeats": 14,
                     *       "turnSeconds": null,
                     *       "deadline": null,
                     *       "commitment": "d7bc7ef112f86285fc1577d7f3a4e9766d81b84cf339a0764b91320791a1d226",
                     *       "loaded": false,
                     *       "inviteCode": "WNQ2E5ZS93",
                     *       "watchKey": "POHf0fxxZ-83gXUFqhaeH5sT",
                     *       "createdAt": "2027-01-15T19:00:27.000Z",
                     *       "rules": {
                     *         "variant": "classic",
                     *         "odds": "3-4-5",
                     *         "field2": 2,
                     *         "field12": 3,
                     *         "commission": "upFront",
                     *         "hardwaysOnComeOut": false,
                     *         "minBet": 1,
                     *         "maxBet": 1000000000,
                     *         "betSeconds": 0
                     *       },
                     *       "seats": [
                     *         {
                     *           "playerId": "plr_01mcdbh3w07dt6h2112s231m5f",
                     *           "name": "Ana",
                     *           "status": "seated",
                     *           "net": -10
                     *         }
                     *       ],
                     *       "point": null,
                     *       "shooterId": "plr_01mcdbh3w07dt6h2112s231m5f",
                     *       "rollCount": 6,
                     *       "rollableAt": "2027-01-15T19:00:28.000Z",
                     *       "lastRoll": {
                     *         "dice": [
                     *           3,
                     *           4
                     *         ],
                     *         "total": 7,
                     *         "outcome": "sevenOut"
                     *       },
                     *       "bets": []
                     *     }
                     */
                    "application/json": components["schemas"]["CrapsGame"];
                };
            };
            /** @description It is unchanged since that ETag. */
            304: {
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
            /** @description The game after the action, the events that it made, and the acting seat's account. With `Accept: text/plain`, its story. */
            200: {
                headers: {
                    /** @description This is a stored answer. */
                    "Idempotent-Replayed"?: "true";
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "outcome": "win",
                     *       "game": {
                     *         "id": "gam_01mcdbhx8gezbmqxjeff9w8zjs",
                     *         "type": "craps",
                     *         "name": null,
                     *         "externalId": null,
                     *         "status": "open",
                     *         "endReason": null,
                     *         "version": 6,
                     *         "hostId": "plr_01mcdbh3w07dt6h2112s231m5f",
                     *         "visibility": "private",
                     *         "maxSeats": 14,
                     *         "turnSeconds": null,
                     *         "deadline": null,
                     *         "commitment": "1b326c4c6d3d176ca95f07865200adbdd104371656bc53e109a4ee4aa0367c7e",
                     *         "loaded": true,
                     *         "inviteCode": "5EU55UF74C",
                     *         "watchKey": "kqTkVjpCLkNBvctjJa2NyoP-",
                     *         "createdAt": "2027-01-15T19:00:26.000Z",
                     *         "rules": {
                     *           "variant": "classic",
                     *           "odds": "3-4-5",
                     *           "field2": 2,
                     *           "field12": 3,
                     *           "commission": "upFront",
                     *           "hardwaysOnComeOut": false,
                     *           "minBet": 1,
                     *           "maxBet": 1000000000,
                     *           "betSeconds": 0
                     *         },
                     *         "seats": [
                     *           {
                     *             "playerId": "plr_01mcdbh3w07dt6h2112s231m5f",
                     *             "name": "Ana",
                     *             "status": "seated",
                     *             "net": 10
                     *           }
                     *         ],
                     *         "point": null,
                     *         "shooterId": "plr_01mcdbh3w07dt6h2112s231m5f",
                     *         "rollCount": 2,
                     *         "rollableAt": "2027-01-15T19:00:29.000Z",
                     *         "lastRoll": {
                     *           "dice": [
                     *             5,
                     *             1
                     *           ],
                     *           "total": 6,
                     *           "outcome": "pointMade"
                     *         },
                     *         "bets": []
                     *       },
                     *       "events": [
                     *         {
                     *           "seq": 3,
                     *           "at": "2027-01-15T19:00:29.000Z",
                     *           "type": "betPlaced",
                     *           "bet": {
                     *             "id": "bet_1",
                     *             "playerId": "plr_01mcdbh3w07dt6h2112s231m5f",
                     *             "type": "pass",
                     *             "number": null,
                     *             "faces": null,
                     *             "amount": 10,
                     *             "commission": 0,
                     *             "call": null,
                     *             "progress": null,
                     *             "needs": null,
                     *             "working": true,
                     *             "worksOnComeOut": true,
                     *             "toWin": 10,
                     *             "removable": true,
                     *             "name": "Pass",
                     *             "group": "Line bets",
                     *             "description": "Wins on a come-out natural, or if the point is rolled again before a 7.",
                     *             "callable": false
                     *           },
                     *           "text": "Ana bet 10 coins on pass."
                     *         },
                     *         {
                     *           "seq": 4,
                     *           "at": "2027-01-15T19:00:29.000Z",
                     *           "type": "drawn",
                     *           "draw": 1,
                     *           "sides": 6,
                     *           "serverSeed": "d8264fb4966a18aa987a9408b00d31b0af9aa070de521609aa4e103067fa2aa9",
                     *           "clientSeeds": [],
                     *           "nextCommitment": "1b326c4c6d3d176ca95f07865200adbdd104371656bc53e109a4ee4aa0367c7e",
                     *           "text": "The seed of draw 1 was revealed."
                     *         },
                     *         {
                     *           "seq": 5,
                     *           "at": "2027-01-15T19:00:29.000Z",
                     *           "type": "rolled",
                     *           "playerId": "plr_01mcdbh3w07dt6h2112s231m5f",
                     *           "dice": [
                     *             2,
                     *             4
                     *           ],
                     *           "total": 6,
                     *           "outcome": "pointSet",
                     *           "point": 6,
                     *           "nextShooterId": "plr_01mcdbh3w07dt6h2112s231m5f",
                     *           "moves": [],
                     *           "settlements": [],
                     *           "text": "Ana rolled 2 + 4 = 6. The point is 6."
                     *         },
                     *         {
                     *           "seq": 6,
                     *           "at": "2027-01-15T19:00:29.000Z",
                     *           "type": "rolled",
                     *           "playerId": "plr_01mcdbh3w07dt6h2112s231m5f",
                     *           "dice": [
                     *             5,
                     *             1
                     *           ],
                     *           "total": 6,
                     *           "outcome": "pointMade",
                     *           "point": null,
                     *           "nextShooterId": "plr_01mcdbh3w07dt6h2112s231m5f",
                     *           "moves": [],
                     *           "settlements": [
                     *             {
                     *               "betId": "bet_1",
                     *               "playerId": "plr_01mcdbh3w07dt6h2112s231m5f",
                     *               "type": "pass",
                     *               "number": null,
                     *               "faces": null,
                     *               "amount": 10,
                     *               "outcome": "win",
                     *               "net": 10,
                     *               "staysUp": false
                     *             }
                     *           ],
                     *           "text": "Ana rolled 5 + 1 = 6. Ana makes the point! Ana wins 10 coins."
                     *         }
                     *       ],
                     *       "account": {
                     *         "id": "acc_01mcdbhx8gezbmqxjeff9w8zjt",
                     *         "playerId": "plr_01mcdbh3w07dt6h2112s231m5f",
                     *         "balance": 1000,
                     *         "inPlay": 0,
                     *         "version": 3,
                     *         "createdAt": "2027-01-15T19:00:26.000Z"
                     *       }
                     *     }
                     */
                    "application/json": components["schemas"]["WagerAction"];
                    /**
                     * @example Ana bet 10 coins on pass.
                     *     Ana rolled 2 + 4 = 6. The point is 6.
                     *     Ana rolled 5 + 1 = 6. Ana makes the point! Ana wins 10 coins.
                     *     Balance: 1000 coins.
                     */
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
            /** @description The game after the action, the events that it made, and the acting seat's account. With `Accept: text/plain`, its story. */
            200: {
                headers: {
                    /** @description This is a stored answer. */
                    "Idempotent-Replayed"?: "true";
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "game": {
                     *         "id": "gam_01mcdbhx8gezbmqxjeff9w8zjs",
                     *         "type": "craps",
                     *         "name": null,
                     *         "externalId": null,
                     *         "status": "open",
                     *         "endReason": null,
                     *         "version": 8,
                     *         "hostId": "plr_01mcdbh3w07dt6h2112s231m5f",
                     *         "visibility": "private",
                     *         "maxSeats": 14,
                     *         "turnSeconds": null,
                     *         "deadline": null,
                     *         "commitment": "1b326c4c6d3d176ca95f07865200adbdd104371656bc53e109a4ee4aa0367c7e",
                     *         "loaded": true,
                     *         "inviteCode": "5EU55UF74C",
                     *         "watchKey": "kqTkVjpCLkNBvctjJa2NyoP-",
                     *         "createdAt": "2027-01-15T19:00:26.000Z",
                     *         "rules": {
                     *           "variant": "classic",
                     *           "odds": "3-4-5",
                     *           "field2": 2,
                     *           "field12": 3,
                     *           "commission": "upFront",
                     *           "hardwaysOnComeOut": false,
                     *           "minBet": 1,
                     *           "maxBet": 1000000000,
                     *           "betSeconds": 0
                     *         },
                     *         "seats": [
                     *           {
                     *             "playerId": "plr_01mcdbh3w07dt6h2112s231m5f",
                     *             "name": "Ana",
                     *             "status": "seated",
                     *             "net": 10
                     *           }
                     *         ],
                     *         "point": null,
                     *         "shooterId": "plr_01mcdbh3w07dt6h2112s231m5f",
                     *         "rollCount": 2,
                     *         "rollableAt": "2027-01-15T19:00:29.000Z",
                     *         "lastRoll": {
                     *           "dice": [
                     *             5,
                     *             1
                     *           ],
                     *           "total": 6,
                     *           "outcome": "pointMade"
                     *         },
                     *         "bets": [
                     *           {
                     *             "id": "bet_2",
                     *             "playerId": "plr_01mcdbh3w07dt6h2112s231m5f",
                     *             "type": "field",
                     *             "number": null,
                     *             "faces": null,
                     *             "amount": 5,
                     *             "commission": 0,
                     *             "call": null,
                     *             "progress": null,
                     *             "needs": null,
                     *             "working": true,
                     *             "worksOnComeOut": true,
                     *             "toWin": null,
                     *             "removable": true,
                     *             "name": "Field",
                     *             "group": "On the next roll",
                     *             "description": "Wins if the next roll is 2, 3, 4, 9, 10, 11 or 12.",
                     *             "callable": false
                     *           },
                     *           {
                     *             "id": "bet_3",
                     *             "playerId": "plr_01mcdbh3w07dt6h2112s231m5f",
                     *             "type": "place",
                     *             "number": 6,
                     *             "faces": null,
                     *             "amount": 12,
                     *             "commission": 0,
                     *             "call": null,
                     *             "progress": null,
                     *             "needs": null,
                     *             "working": false,
                     *             "worksOnComeOut": false,
                     *             "toWin": 14,
                     *             "removable": true,
                     *             "name": "Place 6",
                     *             "group": "On a number",
                     *             "description": "Wins if 6 is rolled before a 7.",
                     *             "callable": true
                     *           }
                     *         ]
                     *       },
                     *       "events": [
                     *         {
                     *           "seq": 7,
                     *           "at": "2027-01-15T19:00:31.000Z",
                     *           "type": "betPlaced",
                     *           "bet": {
                     *             "id": "bet_2",
                     *             "playerId": "plr_01mcdbh3w07dt6h2112s231m5f",
                     *             "type": "field",
                     *             "number": null,
                     *             "faces": null,
                     *             "amount": 5,
                     *             "commission": 0,
                     *             "call": null,
                     *             "progress": null,
                     *             "needs": null,
                     *             "working": true,
                     *             "worksOnComeOut": true,
                     *             "toWin": null,
                     *             "removable": true,
                     *             "name": "Field",
                     *             "group": "On the next roll",
                     *             "description": "Wins if the next roll is 2, 3, 4, 9, 10, 11 or 12.",
                     *             "callable": false
                     *           },
                     *           "text": "Ana bet 5 coins on field."
                     *         },
                     *         {
                     *           "seq": 8,
                     *           "at": "2027-01-15T19:00:31.000Z",
                     *           "type": "betPlaced",
                     *           "bet": {
                     *             "id": "bet_3",
                     *             "playerId": "plr_01mcdbh3w07dt6h2112s231m5f",
                     *             "type": "place",
                     *             "number": 6,
                     *             "faces": null,
                     *             "amount": 12,
                     *             "commission": 0,
                     *             "call": null,
                     *             "progress": null,
                     *             "needs": null,
                     *             "working": false,
                     *             "worksOnComeOut": false,
                     *             "toWin": 14,
                     *             "removable": true,
                     *             "name": "Place 6",
                     *             "group": "On a number",
                     *             "description": "Wins if 6 is rolled before a 7.",
                     *             "callable": true
                     *           },
                     *           "text": "Ana bet 12 coins on place 6."
                     *         }
                     *       ],
                     *       "account": {
                     *         "id": "acc_01mcdbhx8gezbmqxjeff9w8zjt",
                     *         "playerId": "plr_01mcdbh3w07dt6h2112s231m5f",
                     *         "balance": 983,
                     *         "inPlay": 17,
                     *         "version": 4,
                     *         "createdAt": "2027-01-15T19:00:26.000Z"
                     *       }
                     *     }
                     */
                    "application/json": components["schemas"]["CrapsAction"];
                    /**
                     * @example Ana bet 5 coins on field.
                     *     Ana bet 12 coins on place 6.
                     *     Balance: 983 coins, and 17 in play.
                     */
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
            /** @description The game after the action, the events that it made, and the acting seat's account. With `Accept: text/plain`, its story. */
            200: {
                headers: {
                    /** @description This is a stored answer. */
                    "Idempotent-Replayed"?: "true";
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "game": {
                     *         "id": "gam_01mcdbhx8gezbmqxjeff9w8zjs",
                     *         "type": "craps",
                     *         "name": null,
                     *         "externalId": null,
                     *         "status": "open",
                     *         "endReason": null,
                     *         "version": 12,
                     *         "hostId": "plr_01mcdbh3w07dt6h2112s231m5f",
                     *         "visibility": "private",
                     *         "maxSeats": 14,
                     *         "turnSeconds": null,
                     *         "deadline": null,
                     *         "commitment": "b24dd3a303d027d566809ff71e05841453433a0c614f3d5ee5cf797ef5fc9aff",
                     *         "loaded": true,
                     *         "inviteCode": "5EU55UF74C",
                     *         "watchKey": "kqTkVjpCLkNBvctjJa2NyoP-",
                     *         "createdAt": "2027-01-15T19:00:26.000Z",
                     *         "rules": {
                     *           "variant": "classic",
                     *           "odds": "3-4-5",
                     *           "field2": 2,
                     *           "field12": 3,
                     *           "commission": "upFront",
                     *           "hardwaysOnComeOut": false,
                     *           "minBet": 1,
                     *           "maxBet": 1000000000,
                     *           "betSeconds": 0
                     *         },
                     *         "seats": [
                     *           {
                     *             "playerId": "plr_01mcdbh3w07dt6h2112s231m5f",
                     *             "name": "Ana",
                     *             "status": "seated",
                     *             "net": 15
                     *           }
                     *         ],
                     *         "point": 9,
                     *         "shooterId": "plr_01mcdbh3w07dt6h2112s231m5f",
                     *         "rollCount": 3,
                     *         "rollableAt": "2027-01-15T19:00:37.000Z",
                     *         "lastRoll": {
                     *           "dice": [
                     *             4,
                     *             5
                     *           ],
                     *           "total": 9,
                     *           "outcome": "pointSet"
                     *         },
                     *         "bets": []
                     *       },
                     *       "events": [
                     *         {
                     *           "seq": 11,
                     *           "at": "2027-01-15T19:00:37.000Z",
                     *           "type": "drawn",
                     *           "draw": 2,
                     *           "sides": 6,
                     *           "serverSeed": "711af288cb93574a5666ef630fb6aae2e84a7aa9e6181d5872d0dc3a97af20e3",
                     *           "clientSeeds": [],
                     *           "nextCommitment": "b24dd3a303d027d566809ff71e05841453433a0c614f3d5ee5cf797ef5fc9aff",
                     *           "text": "The seed of draw 2 was revealed."
                     *         },
                     *         {
                     *           "seq": 12,
                     *           "at": "2027-01-15T19:00:37.000Z",
                     *           "type": "rolled",
                     *           "playerId": "plr_01mcdbh3w07dt6h2112s231m5f",
                     *           "dice": [
                     *             4,
                     *             5
                     *           ],
                     *           "total": 9,
                     *           "outcome": "pointSet",
                     *           "point": 9,
                     *           "nextShooterId": "plr_01mcdbh3w07dt6h2112s231m5f",
                     *           "moves": [],
                     *           "settlements": [
                     *             {
                     *               "betId": "bet_2",
                     *               "playerId": "plr_01mcdbh3w07dt6h2112s231m5f",
                     *               "type": "field",
                     *               "number": null,
                     *               "faces": null,
                     *               "amount": 5,
                     *               "outcome": "win",
                     *               "net": 5,
                     *               "staysUp": false
                     *             }
                     *           ],
                     *           "text": "Ana rolled 4 + 5 = 9. The point is 9. Ana wins 5 coins."
                     *         }
                     *       ],
                     *       "account": {
                     *         "id": "acc_01mcdbhx8gezbmqxjeff9w8zjt",
                     *         "playerId": "plr_01mcdbh3w07dt6h2112s231m5f",
                     *         "balance": 1005,
                     *         "inPlay": 0,
                     *         "version": 7,
                     *         "createdAt": "2027-01-15T19:00:26.000Z"
                     *       }
                     *     }
                     */
                    "application/json": components["schemas"]["CrapsAction"];
                    /**
                     * @example Ana rolled 4 + 5 = 9. The point is 9. Ana wins 5 coins.
                     *     Balance: 1005 coins.
                     */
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
            /** @description The game after the action, the events that it made, and the acting seat's account. With `Accept: text/plain`, its story. */
            200: {
                headers: {
                    /** @description This is a stored answer. */
                    "Idempotent-Replayed"?: "true";
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "game": {
                     *         "id": "gam_01mcdbhx8gezbmqxjeff9w8zjs",
                     *         "type": "craps",
                     *         "name": null,
                     *         "externalId": null,
                     *         "status": "open",
                     *         "endReason": null,
                     *         "version": 10,
                     *         "hostId": "plr_01mcdbh3w07dt6h2112s231m5f",
                     *         "visibility": "private",
                     *         "maxSeats": 14,
                     *         "turnSeconds": null,
                     *         "deadline": null,
                     *         "commitment": "1b326c4c6d3d176ca95f07865200adbdd104371656bc53e109a4ee4aa0367c7e",
                     *         "loaded": true,
                     *         "inviteCode": "5EU55UF74C",
                     *         "watchKey": "kqTkVjpCLkNBvctjJa2NyoP-",
                     *         "createdAt": "2027-01-15T19:00:26.000Z",
                     *         "rules": {
                     *           "variant": "classic",
                     *           "odds": "3-4-5",
                     *           "field2": 2,
                     *           "field12": 3,
                     *           "commission": "upFront",
                     *           "hardwaysOnComeOut": false,
                     *           "minBet": 1,
                     *           "maxBet": 1000000000,
                     *           "betSeconds": 0
                     *         },
                     *         "seats": [
                     *           {
                     *             "playerId": "plr_01mcdbh3w07dt6h2112s231m5f",
                     *             "name": "Ana",
                     *             "status": "seated",
                     *             "net": 10
                     *           }
                     *         ],
                     *         "point": null,
                     *         "shooterId": "plr_01mcdbh3w07dt6h2112s231m5f",
                     *         "rollCount": 2,
                     *         "rollableAt": "2027-01-15T19:00:29.000Z",
                     *         "lastRoll": {
                     *           "dice": [
                     *             5,
                     *             1
                     *           ],
                     *           "total": 6,
                     *           "outcome": "pointMade"
                     *         },
                     *         "bets": [
                     *           {
                     *             "id": "bet_2",
                     *             "playerId": "plr_01mcdbh3w07dt6h2112s231m5f",
                     *             "type": "field",
                     *             "number": null,
                     *             "faces": null,
                     *             "amount": 5,
                     *             "commission": 0,
                     *             "call": null,
                     *             "progress": null,
                     *             "needs": null,
                     *             "working": true,
                     *             "worksOnComeOut": true,
                     *             "toWin": null,
                     *             "removable": true,
                     *             "name": "Field",
                     *             "group": "On the next roll",
                     *             "description": "Wins if the next roll is 2, 3, 4, 9, 10, 11 or 12.",
                     *             "callable": false
                     *           }
                     *         ]
                     *       },
                     *       "events": [
                     *         {
                     *           "seq": 10,
                     *           "at": "2027-01-15T19:00:35.000Z",
                     *           "type": "betRemoved",
                     *           "bet": {
                     *             "id": "bet_3",
                     *             "playerId": "plr_01mcdbh3w07dt6h2112s231m5f",
                     *             "type": "place",
                     *             "number": 6,
                     *             "faces": null,
                     *             "amount": 18,
                     *             "commission": 0,
                     *             "call": null,
                     *             "progress": null,
                     *             "needs": null,
                     *             "working": false,
                     *             "worksOnComeOut": false,
                     *             "toWin": 21,
                     *             "removable": true,
                     *             "name": "Place 6",
                     *             "group": "On a number",
                     *             "description": "Wins if 6 is rolled before a 7.",
                     *             "callable": true
                     *           },
                     *           "text": "Ana took back 18 coins on place 6."
                     *         }
                     *       ],
                     *       "account": {
                     *         "id": "acc_01mcdbhx8gezbmqxjeff9w8zjt",
                     *         "playerId": "plr_01mcdbh3w07dt6h2112s231m5f",
                     *         "balance": 995,
                     *         "inPlay": 5,
                     *         "version": 6,
                     *         "createdAt": "2027-01-15T19:00:26.000Z"
                     *       }
                     *     }
                     */
                    "application/json": components["schemas"]["CrapsAction"];
                    /**
                     * @example Ana took back 18 coins on place 6.
                     *     Balance: 995 coins, and 5 in play.
                     */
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
            /** @description The game after the action, the events that it made, and the acting seat's account. With `Accept: text/plain`, its story. */
            200: {
                headers: {
                    /** @description This is a stored answer. */
                    "Idempotent-Replayed"?: "true";
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "game": {
                     *         "id": "gam_01mcdbhx8gezbmqxjeff9w8zjs",
                     *         "type": "craps",
                     *         "name": null,
                     *         "externalId": null,
                     *         "status": "open",
                     *         "endReason": null,
                     *         "version": 9,
                     *         "hostId": "plr_01mcdbh3w07dt6h2112s231m5f",
                     *         "visibility": "private",
                     *         "maxSeats": 14,
                     *         "turnSeconds": null,
                     *         "deadline": null,
                     *         "commitment": "1b326c4c6d3d176ca95f07865200adbdd104371656bc53e109a4ee4aa0367c7e",
                     *         "loaded": true,
                     *         "inviteCode": "5EU55UF74C",
                     *         "watchKey": "kqTkVjpCLkNBvctjJa2NyoP-",
                     *         "createdAt": "2027-01-15T19:00:26.000Z",
                     *         "rules": {
                     *           "variant": "classic",
                     *           "odds": "3-4-5",
                     *           "field2": 2,
                     *           "field12": 3,
                     *           "commission": "upFront",
                     *           "hardwaysOnComeOut": false,
                     *           "minBet": 1,
                     *           "maxBet": 1000000000,
                     *           "betSeconds": 0
                     *         },
                     *         "seats": [
                     *           {
                     *             "playerId": "plr_01mcdbh3w07dt6h2112s231m5f",
                     *             "name": "Ana",
                     *             "status": "seated",
                     *             "net": 10
                     *           }
                     *         ],
                     *         "point": null,
                     *         "shooterId": "plr_01mcdbh3w07dt6h2112s231m5f",
                     *         "rollCount": 2,
                     *         "rollableAt": "2027-01-15T19:00:29.000Z",
                     *         "lastRoll": {
                     *           "dice": [
                     *             5,
                     *             1
                     *           ],
                     *           "total": 6,
                     *           "outcome": "pointMade"
                     *         },
                     *         "bets": [
                     *           {
                     *             "id": "bet_2",
                     *             "playerId": "plr_01mcdbh3w07dt6h2112s231m5f",
                     *             "type": "field",
                     *             "number": null,
                     *             "faces": null,
                     *             "amount": 5,
                     *             "commission": 0,
                     *             "call": null,
                     *             "progress": null,
                     *             "needs": null,
                     *             "working": true,
                     *             "worksOnComeOut": true,
                     *             "toWin": null,
                     *             "removable": true,
                     *             "name": "Field",
                     *             "group": "On the next roll",
                     *             "description": "Wins if the next roll is 2, 3, 4, 9, 10, 11 or 12.",
                     *             "callable": false
                     *           },
                     *           {
                     *             "id": "bet_3",
                     *             "playerId": "plr_01mcdbh3w07dt6h2112s231m5f",
                     *             "type": "place",
                     *             "number": 6,
                     *             "faces": null,
                     *             "amount": 18,
                     *             "commission": 0,
                     *             "call": null,
                     *             "progress": null,
                     *             "needs": null,
                     *             "working": false,
                     *             "worksOnComeOut": false,
                     *             "toWin": 21,
                     *             "removable": true,
                     *             "name": "Place 6",
                     *             "group": "On a number",
                     *             "description": "Wins if 6 is rolled before a 7.",
                     *             "callable": true
                     *           }
                     *         ]
                     *       },
                     *       "events": [
                     *         {
                     *           "seq": 9,
                     *           "at": "2027-01-15T19:00:33.000Z",
                     *           "type": "betChanged",
                     *           "bet": {
                     *             "id": "bet_3",
                     *             "playerId": "plr_01mcdbh3w07dt6h2112s231m5f",
                     *             "type": "place",
                     *             "number": 6,
                     *             "faces": null,
                     *             "amount": 18,
                     *             "commission": 0,
                     *             "call": null,
                     *             "progress": null,
                     *             "needs": null,
                     *             "working": false,
                     *             "worksOnComeOut": false,
                     *             "toWin": 21,
                     *             "removable": true,
                     *             "name": "Place 6",
                     *             "group": "On a number",
                     *             "description": "Wins if 6 is rolled before a 7.",
                     *             "callable": true
                     *           },
                     *           "text": "Ana now has 18 coins on place 6."
                     *         }
                     *       ],
                     *       "account": {
                     *         "id": "acc_01mcdbhx8gezbmqxjeff9w8zjt",
                     *         "playerId": "plr_01mcdbh3w07dt6h2112s231m5f",
                     *         "balance": 977,
                     *         "inPlay": 23,
                     *         "version": 5,
                     *         "createdAt": "2027-01-15T19:00:26.000Z"
                     *       }
                     *     }
                     */
                    "application/json": components["schemas"]["CrapsAction"];
                    /**
                     * @example Ana now has 18 coins on place 6.
                     *     Balance: 977 coins, and 23 in play.
                     */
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
                    /** @description Send it back as If-None-Match when you poll. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "data": [
                     *         {
                     *           "type": "come",
                     *           "number": null,
                     *           "faces": null,
                     *           "min": 1,
                     *           "max": 1005,
                     *           "unit": 1
                     *         },
                     *         {
                     *           "type": "dontCome",
                     *           "number": null,
                     *           "faces": null,
                     *           "min": 1,
                     *           "max": 1005,
                     *           "unit": 1
                     *         },
                     *         {
                     *           "type": "put",
                     *           "number": 4,
                     *           "faces": null,
                     *           "min": 1,
                     *           "max": 1005,
                     *           "unit": 1
                     *         },
                     *         {
                     *           "type": "put",
                     *           "number": 5,
                     *           "faces": null,
                     *           "min": 1,
                     *           "max": 1005,
                     *           "unit": 1
                     *         },
                     *         {
                     *           "type": "put",
                     *           "number": 6,
                     *           "faces": null,
                     *           "min": 1,
                     *           "max": 1005,
                     *           "unit": 1
                     *         },
                     *         {
                     *           "type": "put",
                     *           "number": 8,
                     *           "faces": null,
                     *           "min": 1,
                     *           "max": 1005,
                     *           "unit": 1
                     *         },
                     *         {
                     *           "type": "put",
                     *           "number": 9,
                     *           "faces": null,
                     *           "min": 1,
                     *           "max": 1005,
                     *           "unit": 1
                     *         },
                     *         {
                     *           "type": "put",
                     *           "number": 10,
                     *           "faces": null,
                     *           "min": 1,
                     *           "max": 1005,
                     *           "unit": 1
                     *         },
                     *         {
                     *           "type": "place",
                     *           "number": 4,
                     *           "faces": null,
                     *           "min": 1,
                     *           "max": 1005,
                     *           "unit": 5
                     *         },
                     *         {
                     *           "type": "place",
                     *           "number": 5,
                     *           "faces": null,
                     *           "min": 1,
                     *           "max": 1005,
                     *           "unit": 5
                     *         },
                     *         {
                     *           "type": "place",
                     *           "number": 6,
                     *           "faces": null,
                     *           "min": 1,
                     *           "max": 1005,
                     *           "unit": 6
                     *         },
                     *         {
                     *           "type": "place",
                     *           "number": 8,
                     *           "faces": null,
                     *           "min": 1,
                     *           "max": 1005,
                     *           "unit": 6
                     *         },
                     *         {
                     *           "type": "place",
                     *           "number": 9,
                     *           "faces": null,
                     *           "min": 1,
                     *           "max": 1005,
                     *           "unit": 5
                     *         },
                     *         {
                     *           "type": "place",
                     *           "number": 10,
                     *           "faces": null,
                     *           "min": 1,
                     *           "max": 1005,
                     *           "unit": 5
                     *         },
                     *         {
                     *           "type": "buy",
                     *           "number": 4,
                     *           "faces": null,
                     *           "min": 1,
                     *           "max": 958,
                     *           "unit": 20
                     *         },
                     *         {
                     *           "type": "buy",
                     *           "number": 5,
                     *           "faces": null,
                     *           "min": 2,
                     *           "max": 958,
                     *           "unit": 20
                     *         },
                     *         {
                     *           "type": "buy",
                     *           "number": 6,
                     *           "faces": null,
                     *           "min": 2,
                     *           "max": 958,
                     *           "unit": 20
                     *         },
                     *         {
                     *           "type": "buy",
                     *           "number": 8,
                     *           "faces": null,
                     *           "min": 2,
                     *           "max": 958,
                     *           "unit": 20
                     *         },
                     *         {
                     *           "type": "buy",
                     *           "number": 9,
                     *           "faces": null,
                     *           "min": 2,
                     *           "max": 958,
                     *           "unit": 20
                     *         },
                     *         {
                     *           "type": "buy",
                     *           "number": 10,
                     *           "faces": null,
                     *           "min": 1,
                     *           "max": 958,
                     *           "unit": 20
                     *         },
                     *         {
                     *           "type": "placeToLose",
                     *           "number": 4,
                     *           "faces": null,
                     *           "min": 3,
                     *           "max": 1005,
                     *           "unit": 11
                     *         },
                     *         {
                     *           "type": "placeToLose",
                     *           "number": 5,
                     *           "faces": null,
                     *           "min": 2,
                     *           "max": 1005,
                     *           "unit": 8
                     *         },
                     *         {
                     *           "type": "placeToLose",
                     *           "number": 6,
                     *           "faces": null,
                     *           "min": 2,
                     *           "max": 1005,
                     *           "unit": 5
                     *         },
                     *         {
                     *           "type": "placeToLose",
                     *           "number": 8,
                     *           "faces": null,
                     *           "min": 2,
                     *           "max": 1005,
                     *           "unit": 5
                     *         },
                     *         {
                     *           "type": "placeToLose",
                     *           "number": 9,
                     *           "faces": null,
                     *           "min": 2,
                     *           "max": 1005,
                     *           "unit": 8
                     *         },
                     *         {
                     *           "type": "placeToLose",
                     *           "number": 10,
                     *           "faces": null,
                     *           "min": 3,
                     *           "max": 1005,
                     *           "unit": 11
                     *         },
                     *         {
                     *           "type": "lay",
                     *           "number": 4,
                     *           "faces": null,
                     *           "min": 4,
                     *           "max": 981,
                     *           "unit": 40
                     *         },
                     *         {
                     *           "type": "lay",
                     *           "number": 5,
                     *           "faces": null,
                     *           "min": 3,
                     *           "max": 973,
                     *           "unit": 30
                     *         },
                     *         {
                     *           "type": "lay",
                     *           "number": 6,
                     *           "faces": null,
                     *           "min": 3,
                     *           "max": 965,
                     *           "unit": 24
                     *         },
                     *         {
                     *           "type": "lay",
                     *           "number": 8,
                     *           "faces": null,
                     *           "min": 3,
                     *           "max": 965,
                     *           "unit": 24
                     *         },
                     *         {
                     *           "type": "lay",
                     *           "number": 9,
                     *           "faces": null,
                     *           "min": 3,
                     *           "max": 973,
                     *           "unit": 30
                     *         },
                     *         {
                     *           "type": "lay",
                     *           "number": 10,
                     *           "faces": null,
                     *           "min": 4,
                     *           "max": 981,
                     *           "unit": 40
                     *         },
                     *         {
                     *           "type": "big6",
                     *           "number": null,
                     *           "faces": null,
                     *           "min": 1,
                     *           "max": 1005,
                     *           "unit": 1
                     *         },
                     *         {
                     *           "type": "big8",
                     *           "number": null,
                     *           "faces": null,
                     *           "min": 1,
                     *           "max": 1005,
                     *           "unit": 1
                     *         },
                     *         {
                     *           "type": "hardway",
                     *           "number": 4,
                     *           "faces": null,
                     *           "min": 1,
                     *           "max": 1005,
                     *           "unit": 1
                     *         },
                     *         {
                     *           "type": "hardway",
                     *           "number": 6,
                     *           "faces": null,
                     *           "min": 1,
                     *           "max": 1005,
                     *           "unit": 1
                     *         },
                     *         {
                     *           "type": "hardway",
                     *           "number": 8,
                     *           "faces": null,
                     *           "min": 1,
                     *           "max": 1005,
                     *           "unit": 1
                     *         },
                     *         {
                     *           "type": "hardway",
                     *           "number": 10,
                     *           "faces": null,
                     *           "min": 1,
                     *           "max": 1005,
                     *           "unit": 1
                     *         },
                     *         {
                     *           "type": "field",
                     *           "number": null,
                     *           "faces": null,
                     *           "min": 1,
                     *           "max": 1005,
                     *           "unit": 1
                     *         },
                     *         {
                     *           "type": "anySeven",
                     *           "number": null,
                     *           "faces": null,
                     *           "min": 1,
                     *           "max": 1005,
                     *           "unit": 1
                     *         },
                     *         {
                     *           "type": "anyCraps",
                     *           "number": null,
                     *           "faces": null,
                     *           "min": 1,
                     *           "max": 1005,
                     *           "unit": 1
                     *         },
                     *         {
                     *           "type": "two",
                     *           "number": null,
                     *           "faces": null,
                     *           "min": 1,
                     *           "max": 1005,
                     *           "unit": 1
                     *         },
                     *         {
                     *           "type": "three",
                     *           "number": null,
                     *           "faces": null,
                     *           "min": 1,
                     *           "max": 1005,
                     *           "unit": 1
                     *         },
                     *         {
                     *           "type": "eleven",
                     *           "number": null,
                     *           "faces": null,
                     *           "min": 1,
                     *           "max": 1005,
                     *           "unit": 1
                     *         },
                     *         {
                     *           "type": "twelve",
                     *           "number": null,
                     *           "faces": null,
                     *           "min": 1,
                     *           "max": 1005,
                     *           "unit": 1
                     *         },
                     *         {
                     *           "type": "hop",
                     *           "number": null,
                     *           "faces": [
                     *             1,
                     *             1
                     *           ],
                     *           "min": 1,
                     *           "max": 1005,
                     *           "unit": 1
                     *         },
                     *         {
                     *           "type": "hop",
                     *           "number": null,
                     *           "faces": [
                     *             1,
                     *             2
                     *           ],
                     *           "min": 1,
                     *           "max": 1005,
                     *           "unit": 1
                     *         },
                     *         {
                     *           "type": "hop",
                     *           "number": null,
                     *           "faces": [
                     *             1,
                     *             3
                     *           ],
                     *           "min": 1,
                     *           "max": 1005,
                     *           "unit": 1
                     *         },
                     *         {
                     *           "type": "hop",
                     *           "number": null,
                     *           "faces": [
                     *             1,
                     *             4
                     *           ],
                     *           "min": 1,
                     *           "max": 1005,
                     *           "unit": 1
                     *         },
                     *         {
                     *           "type": "hop",
                     *           "number": null,
                     *           "faces": [
                     *             1,
                     *             5
                     *           ],
                     *           "min": 1,
                     *           "max": 1005,
                     *           "unit": 1
                     *         },
                     *         {
                     *           "type": "hop",
                     *           "number": null,
                     *           "faces": [
                     *             1,
                     *             6
                     *           ],
                     *           "min": 1,
                     *           "max": 1005,
                     *           "unit": 1
                     *         },
                     *         {
                     *           "type": "hop",
                     *           "number": null,
                     *           "faces": [
                     *             2,
                     *             2
                     *           ],
                     *           "min": 1,
                     *           "max": 1005,
                     *           "unit": 1
                     *         },
                     *         {
                     *           "type": "hop",
                     *           "number": null,
                     *           "faces": [
                     *             2,
                     *             3
                     *           ],
                     *           "min": 1,
                     *           "max": 1005,
                     *           "unit": 1
                     *         },
                     *         {
                     *           "type": "hop",
                     *           "number": null,
                     *           "faces": [
                     *             2,
                     *             4
                     *           ],
                     *           "min": 1,
                     *           "max": 1005,
                     *           "unit": 1
                     *         },
                     *         {
                     *           "type": "hop",
                     *           "number": null,
                     *           "faces": [
                     *             2,
                     *             5
                     *           ],
                     *           "min": 1,
                     *           "max": 1005,
                     *           "unit": 1
                     *         },
                     *         {
                     *           "type": "hop",
                     *           "number": null,
                     *           "faces": [
                     *             2,
                     *             6
                     *           ],
                     *           "min": 1,
                     *           "max": 1005,
                     *           "unit": 1
                     *         },
                     *         {
                     *           "type": "hop",
                     *           "number": null,
                     *           "faces": [
                     *             3,
                     *             3
                     *           ],
                     *           "min": 1,
                     *           "max": 1005,
                     *           "unit": 1
                     *         },
                     *         {
                     *           "type": "hop",
                     *           "number": null,
                     *           "faces": [
                     *             3,
                     *             4
                     *           ],
                     *           "min": 1,
                     *           "max": 1005,
                     *           "unit": 1
                     *         },
                     *         {
                     *           "type": "hop",
                     *           "number": null,
                     *           "faces": [
                     *             3,
                     *             5
                     *           ],
                     *           "min": 1,
                     *           "max": 1005,
                     *           "unit": 1
                     *         },
                     *         {
                     *           "type": "hop",
                     *           "number": null,
                     *           "faces": [
                     *             3,
                     *             6
                     *           ],
                     *           "min": 1,
                     *           "max": 1005,
                     *           "unit": 1
                     *         },
                     *         {
                     *           "type": "hop",
                     *           "number": null,
                     *           "faces": [
                     *             4,
                     *             4
                     *           ],
                     *           "min": 1,
                     *           "max": 1005,
                     *           "unit": 1
                     *         },
                     *         {
                     *           "type": "hop",
                     *           "number": null,
                     *           "faces": [
                     *             4,
                     *             5
                     *           ],
                     *           "min": 1,
                     *           "max": 1005,
                     *           "unit": 1
                     *         },
                     *         {
                     *           "type": "hop",
                     *           "number": null,
                     *           "faces": [
                     *             4,
                     *             6
                     *           ],
                     *           "min": 1,
                     *           "max": 1005,
                     *           "unit": 1
                     *         },
                     *         {
                     *           "type": "hop",
                     *           "number": null,
                     *           "faces": [
                     *             5,
                     *             5
                     *           ],
                     *           "min": 1,
                     *           "max": 1005,
                     *           "unit": 1
                     *         },
                     *         {
                     *           "type": "hop",
                     *           "number": null,
                     *           "faces": [
                     *             5,
                     *             6
                     *           ],
                     *           "min": 1,
                     *           "max": 1005,
                     *           "unit": 1
                     *         },
                     *         {
                     *           "type": "hop",
                     *           "number": null,
                     *           "faces": [
                     *             6,
                     *             6
                     *           ],
                     *           "min": 1,
                     *           "max": 1005,
                     *           "unit": 1
                     *         },
                     *         {
                     *           "type": "crapsEleven",
                     *           "number": null,
                     *           "faces": null,
                     *           "min": 1,
                     *           "max": 1005,
                     *           "unit": 1
                     *         },
                     *         {
                     *           "type": "horn",
                     *           "number": null,
                     *           "faces": null,
                     *           "min": 1,
                     *           "max": 1005,
                     *           "unit": 4
                     *         },
                     *         {
                     *           "type": "hornHigh",
                     *           "number": 2,
                     *           "faces": null,
                     *           "min": 1,
                     *           "max": 1005,
                     *           "unit": 5
                     *         },
                     *         {
                     *           "type": "hornHigh",
                     *           "number": 3,
                     *           "faces": null,
                     *           "min": 1,
                     *           "max": 1005,
                     *           "unit": 5
                     *         },
                     *         {
                     *           "type": "hornHigh",
                     *           "number": 11,
                     *           "faces": null,
                     *           "min": 1,
                     *           "max": 1005,
                     *           "unit": 5
                     *         },
                     *         {
                     *           "type": "hornHigh",
                     *           "number": 12,
                     *           "faces": null,
                     *           "min": 1,
                     *           "max": 1005,
                     *           "unit": 5
                     *         },
                     *         {
                     *           "type": "world",
                     *           "number": null,
                     *           "faces": null,
                     *           "min": 1,
                     *           "max": 1005,
                     *           "unit": 5
                     *         }
                     *       ],
                     *       "account": {
                     *         "id": "acc_01mcdbhx8gezbmqxjeff9w8zjt",
                     *         "playerId": "plr_01mcdbh3w07dt6h2112s231m5f",
                     *         "balance": 1005,
                     *         "inPlay": 0,
                     *         "version": 7,
                     *         "createdAt": "2027-01-15T19:00:26.000Z"
                     *       }
                     *     }
                     */
                    "application/json": components["schemas"]["Choices"];
                };
            };
            /** @description It is unchanged since that ETag. */
            304: {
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
                    /** @description Send it back as If-None-Match when you poll. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "data": [
                     *         {
                     *           "type": "pass",
                     *           "number": null,
                     *           "faces": null,
                     *           "name": "Pass",
                     *           "group": "Line bets",
                     *           "description": "Wins on a come-out natural, or if the point is rolled again before a 7.",
                     *           "callable": false,
                     *           "pays": "1:1",
                     *           "payouts": [
                     *             {
                     *               "win": 1,
                     *               "per": 1
                     *             }
                     *           ],
                     *           "commissionPercent": 0,
                     *           "unit": 1,
                     *           "houseEdge": {
                     *             "fraction": "7/495",
                     *             "percent": 1.4141
                     *           }
                     *         },
                     *         {
                     *           "type": "dontPass",
                     *           "number": null,
                     *           "faces": null,
                     *           "name": "Don't pass",
                     *           "group": "Line bets",
                     *           "description": "Wins on a come-out 2 or 3, or if a 7 is rolled before the point.",
                     *           "callable": false,
                     *           "pays": "1:1",
                     *           "payouts": [
                     *             {
                     *               "win": 1,
                     *               "per": 1
                     *             }
                     *           ],
                     *           "commissionPercent": 0,
                     *           "unit": 1,
                     *           "houseEdge": {
                     *             "fraction": "3/220",
                     *             "percent": 1.3636
                     *           }
                     *         },
                     *         {
                     *           "type": "come",
                     *           "number": null,
                     *           "faces": null,
                     *           "name": "Come",
                     *           "group": "Line bets",
                     *           "description": "A pass bet with a point of its own, which the next roll sets.",
                     *           "callable": false,
                     *           "pays": "1:1",
                     *           "payouts": [
                     *             {
                     *               "win": 1,
                     *               "per": 1
                     *             }
                     *           ],
                     *           "commissionPercent": 0,
                     *           "unit": 1,
                     *           "houseEdge": {
                     *             "fraction": "7/495",
                     *             "percent": 1.4141
                     *           }
                     *         },
                     *         {
                     *           "type": "dontCome",
                     *           "number": null,
                     *           "faces": null,
                     *           "name": "Don't come",
                     *           "group": "Line bets",
                     *           "description": "A don't pass bet with a point of its own, which the next roll sets.",
                     *           "callable": false,
                     *           "pays": "1:1",
                     *           "payouts": [
                     *             {
                     *               "win": 1,
                     *               "per": 1
                     *             }
                     *           ],
                     *           "commissionPercent": 0,
                     *           "unit": 1,
                     *           "houseEdge": {
                     *             "fraction": "3/220",
                     *             "percent": 1.3636
                     *           }
                     *         },
                     *         {
                     *           "type": "put",
                     *           "number": 4,
                     *           "faces": null,
                     *           "name": "Put 4",
                     *           "group": "On a number",
                     *           "description": "Wins if 4 is rolled before a 7.",
                     *           "callable": false,
                     *           "pays": "1:1",
                     *           "payouts": [
                     *             {
                     *               "win": 1,
                     *               "per": 1
                     *             }
                     *           ],
                     *           "commissionPercent": 0,
                     *           "unit": 1,
                     *           "houseEdge": {
                     *             "fraction": "1/3",
                     *             "percent": 33.3333
                     *           }
                     *         },
                     *         {
                     *           "type": "put",
                     *           "number": 5,
                     *           "faces": null,
                     *           "name": "Put 5",
                     *           "group": "On a number",
                     *           "description": "Wins if 5 is rolled before a 7.",
                     *           "callable": false,
                     *           "pays": "1:1",
                     *           "payouts": [
                     *             {
                     *               "win": 1,
                     *               "per": 1
                     *             }
                     *           ],
                     *           "commissionPercent": 0,
                     *           "unit": 1,
                     *           "houseEdge": {
                     *             "fraction": "1/5",
                     *             "percent": 20
                     *           }
                     *         },
                     *         {
                     *           "type": "put",
                     *           "number": 6,
                     *           "faces": null,
                     *           "name": "Put 6",
                     *           "group": "On a number",
                     *           "description": "Wins if 6 is rolled before a 7.",
                     *           "callable": false,
                     *           "pays": "1:1",
                     *           "payouts": [
                     *             {
                     *               "win": 1,
                     *               "per": 1
                     *             }
                     *           ],
                     *           "commissionPercent": 0,
                     *           "unit": 1,
                     *           "houseEdge": {
                     *             "fraction": "1/11",
                     *             "percent": 9.0909
                     *           }
                     *         },
                     *         {
                     *           "type": "put",
                     *           "number": 8,
                     *           "faces": null,
                     *           "name": "Put 8",
                     *           "group": "On a number",
                     *           "description": "Wins if 8 is rolled before a 7.",
                     *           "callable": false,
                     *           "pays": "1:1",
                     *           "payouts": [
                     *             {
                     *               "win": 1,
                     *               "per": 1
                     *             }
                     *           ],
                     *           "commissionPercent": 0,
                     *           "unit": 1,
                     *           "houseEdge": {
                     *             "fraction": "1/11",
                     *             "percent": 9.0909
                     *           }
                     *         },
                     *         {
                     *           "type": "put",
                     *           "number": 9,
                     *           "faces": null,
                     *           "name": "Put 9",
                     *           "group": "On a number",
                     *           "description": "Wins if 9 is rolled before a 7.",
                     *           "callable": false,
                     *           "pays": "1:1",
                     *           "payouts": [
                     *             {
                     *               "win": 1,
                     *               "per": 1
                     *             }
                     *           ],
                     *           "commissionPercent": 0,
                     *           "unit": 1,
                     *           "houseEdge": {
                     *             "fraction": "1/5",
                     *             "percent": 20
                     *           }
                     *         },
                     *         {
                     *           "type": "put",
                     *           "number": 10,
                     *           "faces": null,
                     *           "name": "Put 10",
                     *           "group": "On a number",
                     *           "description": "Wins if 10 is rolled before a 7.",
                     *           "callable": false,
                     *           "pays": "1:1",
                     *           "payouts": [
                     *             {
                     *               "win": 1,
                     *               "per": 1
                     *             }
                     *           ],
                     *           "commissionPercent": 0,
                     *           "unit": 1,
                     *           "houseEdge": {
                     *             "fraction": "1/3",
                     *             "percent": 33.3333
                     *           }
                     *         },
                     *         {
                     *           "type": "passOdds",
                     *           "number": 4,
                     *           "faces": null,
                     *           "name": "Pass odds 4",
                     *           "group": "Odds",
                     *           "description": "Wins if 4 is rolled before a 7.",
                     *           "callable": true,
                     *           "pays": "2:1",
                     *           "payouts": [
                     *             {
                     *               "win": 2,
                     *               "per": 1
                     *             }
                     *           ],
                     *           "commissionPercent": 0,
                     *           "unit": 1,
                     *           "houseEdge": {
                     *             "fraction": "0",
                     *             "percent": 0
                     *           }
                     *         },
                     *         {
                     *           "type": "passOdds",
                     *           "number": 5,
                     *           "faces": null,
                     *           "name": "Pass odds 5",
                     *           "group": "Odds",
                     *           "description": "Wins if 5 is rolled before a 7.",
                     *           "callable": true,
                     *           "pays": "3:2",
                     *           "payouts": [
                     *             {
                     *               "win": 3,
                     *               "per": 2
                     *             }
                     *           ],
                     *           "commissionPercent": 0,
                     *           "unit": 2,
                     *           "houseEdge": {
                     *             "fraction": "0",
                     *             "percent": 0
                     *           }
                     *         },
                     *         {
                     *           "type": "passOdds",
                     *           "number": 6,
                     *           "faces": null,
                     *           "name": "Pass odds 6",
                     *           "group": "Odds",
                     *           "description": "Wins if 6 is rolled before a 7.",
                     *           "callable": true,
                     *           "pays": "6:5",
                     *           "payouts": [
                     *             {
                     *               "win": 6,
                     *               "per": 5
                     *             }
                     *           ],
                     *           "commissionPercent": 0,
                     *           "unit": 5,
                     *           "houseEdge": {
                     *             "fraction": "0",
                     *             "percent": 0
                     *           }
                     *         },
                     *         {
                     *           "type": "passOdds",
                     *           "number": 8,
                     *           "faces": null,
                     *           "name": "Pass odds 8",
                     *           "group": "Odds",
                     *           "description": "Wins if 8 is rolled before a 7.",
                     *           "callable": true,
                     *           "pays": "6:5",
                     *           "payouts": [
                     *             {
                     *               "win": 6,
                     *               "per": 5
                     *             }
                     *           ],
                     *           "commissionPercent": 0,
                     *           "unit": 5,
                     *           "houseEdge": {
                     *             "fraction": "0",
                     *             "percent": 0
                     *           }
                     *         },
                     *         {
                     *           "type": "passOdds",
                     *           "number": 9,
                     *           "faces": null,
                     *           "name": "Pass odds 9",
                     *           "group": "Odds",
                     *           "description": "Wins if 9 is rolled before a 7.",
                     *           "callable": true,
                     *           "pays": "3:2",
                     *           "payouts": [
                     *             {
                     *               "win": 3,
                     *               "per": 2
                     *             }
                     *           ],
                     *           "commissionPercent": 0,
                     *           "unit": 2,
                     *           "houseEdge": {
                     *             "fraction": "0",
                     *             "percent": 0
                     *           }
                     *         },
                     *         {
                     *           "type": "passOdds",
                     *           "number": 10,
                     *           "faces": null,
                     *           "name": "Pass odds 10",
                     *           "group": "Odds",
                     *           "description": "Wins if 10 is rolled before a 7.",
                     *           "callable": true,
                     *           "pays": "2:1",
                     *           "payouts": [
                     *             {
                     *               "win": 2,
                     *               "per": 1
                     *             }
                     *           ],
                     *           "commissionPercent": 0,
                     *           "unit": 1,
                     *           "houseEdge": {
                     *             "fraction": "0",
                     *             "percent": 0
                     *           }
                     *         },
                     *         {
                     *           "type": "comeOdds",
                     *           "number": 4,
                     *           "faces": null,
                     *           "name": "Come odds 4",
                     *           "group": "Odds",
                     *           "description": "Wins if 4 is rolled before a 7.",
                     *           "callable": true,
                     *           "pays": "2:1",
                     *           "payouts": [
                     *             {
                     *               "win": 2,
                     *               "per": 1
                     *             }
                     *           ],
                     *           "commissionPercent": 0,
                     *           "unit": 1,
                     *           "houseEdge": {
                     *             "fraction": "0",
                     *             "percent": 0
                     *           }
                     *         },
                     *         {
                     *           "type": "comeOdds",
                     *           "number": 5,
                     *           "faces": null,
                     *           "name": "Come odds 5",
                     *           "group": "Odds",
                     *           "description": "Wins if 5 is rolled before a 7.",
                     *           "callable": true,
                     *           "pays": "3:2",
                     *           "payouts": [
                     *             {
                     *               "win": 3,
                     *               "per": 2
                     *             }
                     *           ],
                     *           "commissionPercent": 0,
                     *           "unit": 2,
                     *           "houseEdge": {
                     *             "fraction": "0",
                     *             "percent": 0
                     *           }
                     *         },
                     *         {
                     *           "type": "comeOdds",
                     *           "number": 6,
                     *           "faces": null,
                     *           "name": "Come odds 6",
                     *           "group": "Odds",
                     *           "description": "Wins if 6 is rolled before a 7.",
                     *           "callable": true,
                     *           "pays": "6:5",
                     *           "payouts": [
                     *             {
                     *               "win": 6,
                     *               "per": 5
                     *             }
                     *           ],
                     *           "commissionPercent": 0,
                     *           "unit": 5,
                     *           "houseEdge": {
                     *             "fraction": "0",
                     *             "percent": 0
                     *           }
                     *         },
                     *         {
                     *           "type": "comeOdds",
                     *           "number": 8,
                     *           "faces": null,
                     *           "name": "Come odds 8",
                     *           "group": "Odds",
                     *           "description": "Wins if 8 is rolled before a 7.",
                     *           "callable": true,
                     *           "pays": "6:5",
                     *           "payouts": [
                     *             {
                     *               "win": 6,
                     *               "per": 5
                     *             }
                     *           ],
                     *           "commissionPercent": 0,
                     *           "unit": 5,
                     *           "houseEdge": {
                     *             "fraction": "0",
                     *             "percent": 0
                     *           }
                     *         },
                     *         {
                     *           "type": "comeOdds",
                     *           "number": 9,
                     *           "faces": null,
                     *           "name": "Come odds 9",
                     *           "group": "Odds",
                     *           "description": "Wins if 9 is rolled before a 7.",
                     *           "callable": true,
                     *           "pays": "3:2",
                     *           "payouts": [
                     *             {
                     *               "win": 3,
                     *               "per": 2
                     *             }
                     *           ],
                     *           "commissionPercent": 0,
                     *           "unit": 2,
                     *           "houseEdge": {
                     *             "fraction": "0",
                     *             "percent": 0
                     *           }
                     *         },
                     *         {
                     *           "type": "comeOdds",
                     *           "number": 10,
                     *           "faces": null,
                     *           "name": "Come odds 10",
                     *           "group": "Odds",
                     *           "description": "Wins if 10 is rolled before a 7.",
                     *           "callable": true,
                     *           "pays": "2:1",
                     *           "payouts": [
                     *             {
                     *               "win": 2,
                     *               "per": 1
                     *             }
                     *           ],
                     *           "commissionPercent": 0,
                     *           "unit": 1,
                     *           "houseEdge": {
                     *             "fraction": "0",
                     *             "percent": 0
                     *           }
                     *         },
                     *         {
                     *           "type": "putOdds",
                     *           "number": 4,
                     *           "faces": null,
                     *           "name": "Put odds 4",
                     *           "group": "Odds",
                     *           "description": "Wins if 4 is rolled before a 7.",
                     *           "callable": true,
                     *           "pays": "2:1",
                     *           "payouts": [
                     *             {
                     *               "win": 2,
                     *               "per": 1
                     *             }
                     *           ],
                     *           "commissionPercent": 0,
                     *           "unit": 1,
                     *           "houseEdge": {
                     *             "fraction": "0",
                     *             "percent": 0
                     *           }
                     *         },
                     *         {
                     *           "type": "putOdds",
                     *           "number": 5,
                     *           "faces": null,
                     *           "name": "Put odds 5",
                     *           "group": "Odds",
                     *           "description": "Wins if 5 is rolled before a 7.",
                     *           "callable": true,
                     *           "pays": "3:2",
                     *           "payouts": [
                     *             {
                     *               "win": 3,
                     *               "per": 2
                     *             }
                     *           ],
                     *           "commissionPercent": 0,
                     *           "unit": 2,
                     *           "houseEdge": {
                     *             "fraction": "0",
                     *             "percent": 0
                     *           }
                     *         },
                     *         {
                     *           "type": "putOdds",
                     *           "number": 6,
                     *           "faces": null,
                     *           "name": "Put odds 6",
                     *           "group": "Odds",
                     *           "description": "Wins if 6 is rolled before a 7.",
                     *           "callable": true,
                     *           "pays": "6:5",
                     *           "payouts": [
                     *             {
                     *               "win": 6,
                     *               "per": 5
                     *             }
                     *           ],
                     *           "commissionPercent": 0,
                     *           "unit": 5,
                     *           "houseEdge": {
                     *             "fraction": "0",
                     *             "percent": 0
                     *           }
                     *         },
                     *         {
                     *           "type": "putOdds",
                     *           "number": 8,
                     *           "faces": null,
                     *           "name": "Put odds 8",
                     *           "group": "Odds",
                     *           "description": "Wins if 8 is rolled before a 7.",
                     *           "callable": true,
                     *           "pays": "6:5",
                     *           "payouts": [
                     *             {
                     *               "win": 6,
                     *               "per": 5
                     *             }
                     *           ],
                     *           "commissionPercent": 0,
                     *           "unit": 5,
                     *           "houseEdge": {
                     *             "fraction": "0",
                     *             "percent": 0
                     *           }
                     *         },
                     *         {
                     *           "type": "putOdds",
                     *           "number": 9,
                     *           "faces": null,
                     *           "name": "Put odds 9",
                     *           "group": "Odds",
                     *           "description": "Wins if 9 is rolled before a 7.",
                     *           "callable": true,
                     *           "pays": "3:2",
                     *           "payouts": [
                     *             {
                     *               "win": 3,
                     *               "per": 2
                     *             }
                     *           ],
                     *           "commissionPercent": 0,
                     *           "unit": 2,
                     *           "houseEdge": {
                     *             "fraction": "0",
                     *             "percent": 0
                     *           }
                     *         },
                     *         {
                     *           "type": "putOdds",
                     *           "number": 10,
                     *           "faces": null,
                     *           "name": "Put odds 10",
                     *           "group": "Odds",
                     *           "description": "Wins if 10 is rolled before a 7.",
                     *           "callable": true,
                     *           "pays": "2:1",
                     *           "payouts": [
                     *             {
                     *               "win": 2,
                     *               "per": 1
                     *             }
                     *           ],
                     *           "commissionPercent": 0,
                     *           "unit": 1,
                     *           "houseEdge": {
                     *             "fraction": "0",
                     *             "percent": 0
                     *           }
                     *         },
                     *         {
                     *           "type": "dontPassOdds",
                     *           "number": 4,
                     *           "faces": null,
                     *           "name": "Don't pass odds 4",
                     *           "group": "Odds",
                     *           "description": "Wins if a 7 is rolled before 4.",
                     *           "callable": true,
                     *           "pays": "1:2",
                     *           "payouts": [
                     *             {
                     *               "win": 1,
                     *               "per": 2
                     *             }
                     *           ],
                     *           "commissionPercent": 0,
                     *           "unit": 2,
                     *           "houseEdge": {
                     *             "fraction": "0",
                     *             "percent": 0
                     *           }
                     *         },
                     *         {
                     *           "type": "dontPassOdds",
                     *           "number": 5,
                     *           "faces": null,
                     *           "name": "Don't pass odds 5",
                     *           "group": "Odds",
                     *           "description": "Wins if a 7 is rolled before 5.",
                     *           "callable": true,
                     *           "pays": "2:3",
                     *           "payouts": [
                     *             {
                     *               "win": 2,
                     *               "per": 3
                     *             }
                     *           ],
                     *           "commissionPercent": 0,
                     *           "unit": 3,
                     *           "houseEdge": {
                     *             "fraction": "0",
                     *             "percent": 0
                     *           }
                     *         },
                     *         {
                     *           "type": "dontPassOdds",
                     *           "number": 6,
                     *           "faces": null,
                     *           "name": "Don't pass odds 6",
                     *           "group": "Odds",
                     *           "description": "Wins if a 7 is rolled before 6.",
                     *           "callable": true,
                     *           "pays": "5:6",
                     *           "payouts": [
                     *             {
                     *               "win": 5,
                     *               "per": 6
                     *             }
                     *           ],
                     *           "commissionPercent": 0,
                     *           "unit": 6,
                     *           "houseEdge": {
                     *             "fraction": "0",
                     *             "percent": 0
                     *           }
                     *         },
                     *         {
                     *           "type": "dontPassOdds",
                     *           "number": 8,
                     *           "faces": null,
                     *           "name": "Don't pass odds 8",
                     *           "group": "Odds",
                     *           "description": "Wins if a 7 is rolled before 8.",
                     *           "callable": true,
                     *           "pays": "5:6",
                     *           "payouts": [
                     *             {
                     *               "win": 5,
                     *               "per": 6
                     *             }
                     *           ],
                     *           "commissionPercent": 0,
                     *           "unit": 6,
                     *           "houseEdge": {
                     *             "fraction": "0",
                     *             "percent": 0
                     *           }
                     *         },
                     *         {
                     *           "type": "dontPassOdds",
                     *           "number": 9,
                     *           "faces": null,
                     *           "name": "Don't pass odds 9",
                     *           "group": "Odds",
                     *           "description": "Wins if a 7 is rolled before 9.",
                     *           "callable": true,
                     *           "pays": "2:3",
                     *           "payouts": [
                     *             {
                     *               "win": 2,
                     *               "per": 3
                     *             }
                     *           ],
                     *           "commissionPercent": 0,
                     *           "unit": 3,
                     *           "houseEdge": {
                     *             "fraction": "0",
                     *             "percent": 0
                     *           }
                     *         },
                     *         {
                     *           "type": "dontPassOdds",
                     *           "number": 10,
                     *           "faces": null,
                     *           "name": "Don't pass odds 10",
                     *           "group": "Odds",
                     *           "description": "Wins if a 7 is rolled before 10.",
                     *           "callable": true,
                     *           "pays": "1:2",
                     *           "payouts": [
                     *             {
                     *               "win": 1,
                     *               "per": 2
                     *             }
                     *           ],
                     *           "commissionPercent": 0,
                     *           "unit": 2,
                     *           "houseEdge": {
                     *             "fraction": "0",
                     *             "percent": 0
                     *           }
                     *         },
                     *         {
                     *           "type": "dontComeOdds",
                     *           "number": 4,
                     *           "faces": null,
                     *           "name": "Don't come odds 4",
                     *           "group": "Odds",
                     *           "description": "Wins if a 7 is rolled before 4.",
                     *           "callable": true,
                     *           "pays": "1:2",
                     *           "payouts": [
                     *             {
                     *               "win": 1,
                     *               "per": 2
                     *             }
                     *           ],
                     *           "commissionPercent": 0,
                     *           "unit": 2,
                     *           "houseEdge": {
                     *             "fraction": "0",
                     *             "percent": 0
                     *           }
                     *         },
                     *         {
                     *           "type": "dontComeOdds",
                     *           "number": 5,
                     *           "faces": null,
                     *           "name": "Don't come odds 5",
                     *           "group": "Odds",
                     *           "description": "Wins if a 7 is rolled before 5.",
                     *           "callable": true,
                     *           "pays": "2:3",
                     *           "payouts": [
                     *             {
                     *               "win": 2,
                     *               "per": 3
                     *             }
                     *           ],
                     *           "commissionPercent": 0,
                     *           "unit": 3,
                     *           "houseEdge": {
                     *             "fraction": "0",
                     *             "percent": 0
                     *           }
                     *         },
                     *         {
                     *           "type": "dontComeOdds",
                     *           "number": 6,
                     *           "faces": null,
                     *           "name": "Don't come odds 6",
                     *           "group": "Odds",
                     *           "description": "Wins if a 7 is rolled before 6.",
                     *           "callable": true,
                     *           "pays": "5:6",
                     *           "payouts": [
                     *             {
                     *               "win": 5,
                     *               "per": 6
                     *             }
                     *           ],
                     *           "commissionPercent": 0,
                     *           "unit": 6,
                     *           "houseEdge": {
                     *             "fraction": "0",
                     *             "percent": 0
                     *           }
                     *         },
                     *         {
                     *           "type": "dontComeOdds",
                     *           "number": 8,
                     *           "faces": null,
                     *           "name": "Don't come odds 8",
                     *           "group": "Odds",
                     *           "description": "Wins if a 7 is rolled before 8.",
                     *           "callable": true,
                     *           "pays": "5:6",
                     *           "payouts": [
                     *             {
                     *               "win": 5,
                     *               "per": 6
                     *             }
                     *           ],
                     *           "commissionPercent": 0,
                     *           "unit": 6,
                     *           "houseEdge": {
                     *             "fraction": "0",
                     *             "percent": 0
                     *           }
                     *         },
                     *         {
                     *           "type": "dontComeOdds",
                     *           "number": 9,
                     *           "faces": null,
                     *           "name": "Don't come odds 9",
                     *           "group": "Odds",
                     *           "description": "Wins if a 7 is rolled before 9.",
                     *           "callable": true,
                     *           "pays": "2:3",
                     *           "payouts": [
                     *             {
                     *               "win": 2,
                     *               "per": 3
                     *             }
                     *           ],
                     *           "commissionPercent": 0,
                     *           "unit": 3,
                     *           "houseEdge": {
                     *             "fraction": "0",
                     *             "percent": 0
                     *           }
                     *         },
                     *         {
                     *           "type": "dontComeOdds",
                     *           "number": 10,
                     *           "faces": null,
                     *           "name": "Don't come odds 10",
                     *           "group": "Odds",
                     *           "description": "Wins if a 7 is rolled before 10.",
                     *           "callable": true,
                     *           "pays": "1:2",
                     *           "payouts": [
                     *             {
                     *               "win": 1,
                     *               "per": 2
                     *             }
                     *           ],
                     *           "commissionPercent": 0,
                     *           "unit": 2,
                     *           "houseEdge": {
                     *             "fraction": "0",
                     *             "percent": 0
                     *           }
                     *         },
                     *         {
                     *           "type": "place",
                     *           "number": 4,
                     *           "faces": null,
                     *           "name": "Place 4",
                     *           "group": "On a number",
                     *           "description": "Wins if 4 is rolled before a 7.",
                     *           "callable": true,
                     *           "pays": "9:5",
                     *           "payouts": [
                     *             {
                     *               "win": 9,
                     *               "per": 5
                     *             }
                     *           ],
                     *           "commissionPercent": 0,
                     *           "unit": 5,
                     *           "houseEdge": {
                     *             "fraction": "1/15",
                     *             "percent": 6.6667
                     *           }
                     *         },
                     *         {
                     *           "type": "place",
                     *           "number": 5,
                     *           "faces": null,
                     *           "name": "Place 5",
                     *           "group": "On a number",
                     *           "description": "Wins if 5 is rolled before a 7.",
                     *           "callable": true,
                     *           "pays": "7:5",
                     *           "payouts": [
                     *             {
                     *               "win": 7,
                     *               "per": 5
                     *             }
                     *           ],
                     *           "commissionPercent": 0,
                     *           "unit": 5,
                     *           "houseEdge": {
                     *             "fraction": "1/25",
                     *             "percent": 4
                     *           }
                     *         },
                     *         {
                     *           "type": "place",
                     *           "number": 6,
                     *           "faces": null,
                     *           "name": "Place 6",
                     *           "group": "On a number",
                     *           "description": "Wins if 6 is rolled before a 7.",
                     *           "callable": true,
                     *           "pays": "7:6",
                     *           "payouts": [
                     *             {
                     *               "win": 7,
                     *               "per": 6
                     *             }
                     *           ],
                     *           "commissionPercent": 0,
                     *           "unit": 6,
                     *           "houseEdge": {
                     *             "fraction": "1/66",
                     *             "percent": 1.5152
                     *           }
                     *         },
                     *         {
                     *           "type": "place",
                     *           "number": 8,
                     *           "faces": null,
                     *           "name": "Place 8",
                     *           "group": "On a number",
                     *           "description": "Wins if 8 is rolled before a 7.",
                     *           "callable": true,
                     *           "pays": "7:6",
                     *           "payouts": [
                     *             {
                     *               "win": 7,
                     *               "per": 6
                     *             }
                     *           ],
                     *           "commissionPercent": 0,
                     *           "unit": 6,
                     *           "houseEdge": {
                     *             "fraction": "1/66",
                     *             "percent": 1.5152
                     *           }
                     *         },
                     *         {
                     *           "type": "place",
                     *           "number": 9,
                     *           "faces": null,
                     *           "name": "Place 9",
                     *           "group": "On a number",
                     *           "description": "Wins if 9 is rolled before a 7.",
                     *           "callable": true,
                     *           "pays": "7:5",
                     *           "payouts": [
                     *             {
                     *               "win": 7,
                     *               "per": 5
                     *             }
                     *           ],
                     *           "commissionPercent": 0,
                     *           "unit": 5,
                     *           "houseEdge": {
                     *             "fraction": "1/25",
                     *             "percent": 4
                     *           }
                     *         },
                     *         {
                     *           "type": "place",
                     *           "number": 10,
                     *           "faces": null,
                     *           "name": "Place 10",
                     *           "group": "On a number",
                     *           "description": "Wins if 10 is rolled before a 7.",
                     *           "callable": true,
                     *           "pays": "9:5",
                     *           "payouts": [
                     *             {
                     *               "win": 9,
                     *               "per": 5
                     *             }
                     *           ],
                     *           "commissionPercent": 0,
                     *           "unit": 5,
                     *           "houseEdge": {
                     *             "fraction": "1/15",
                     *             "percent": 6.6667
                     *           }
                     *         },
                     *         {
                     *           "type": "buy",
                     *           "number": 4,
                     *           "faces": null,
                     *           "name": "Buy 4",
                     *           "group": "On a number",
                     *           "description": "Wins if 4 is rolled before a 7.",
                     *           "callable": true,
                     *           "pays": "2:1, less 5% of the stake",
                     *           "payouts": [
                     *             {
                     *               "win": 2,
                     *               "per": 1
                     *             }
                     *           ],
                     *           "commissionPercent": 5,
                     *           "unit": 20,
                     *           "houseEdge": {
                     *             "fraction": "1/21",
                     *             "percent": 4.7619
                     *           }
                     *         },
                     *         {
                     *           "type": "buy",
                     *           "number": 5,
                     *           "faces": null,
                     *           "name": "Buy 5",
                     *           "group": "On a number",
                     *           "description": "Wins if 5 is rolled before a 7.",
                     *           "callable": true,
                     *           "pays": "3:2, less 5% of the stake",
                     *           "payouts": [
                     *             {
                     *               "win": 3,
                     *               "per": 2
                     *             }
                     *           ],
                     *           "commissionPercent": 5,
                     *           "unit": 20,
                     *           "houseEdge": {
                     *             "fraction": "1/21",
                     *             "percent": 4.7619
                     *           }
                     *         },
                     *         {
                     *           "type": "buy",
                     *           "number": 6,
                     *           "faces": null,
                     *           "name": "Buy 6",
                     *           "group": "On a number",
                     *           "description": "Wins if 6 is rolled before a 7.",
                     *           "callable": true,
                     *           "pays": "6:5, less 5% of the stake",
                     *           "payouts": [
                     *             {
                     *               "win": 6,
                     *               "per": 5
                     *             }
                     *           ],
                     *           "commissionPercent": 5,
                     *           "unit": 20,
                     *           "houseEdge": {
                     *             "fraction": "1/21",
                     *             "percent": 4.7619
                     *           }
                     *         },
                     *         {
                     *           "type": "buy",
                     *           "number": 8,
                     *           "faces": null,
                     *           "name": "Buy 8",
                     *           "group": "On a number",
                     *           "description": "Wins if 8 is rolled before a 7.",
                     *           "callable": true,
                     *           "pays": "6:5, less 5% of the stake",
                     *           "payouts": [
                     *             {
                     *               "win": 6,
                     *               "per": 5
                     *             }
                     *           ],
                     *           "commissionPercent": 5,
                     *           "unit": 20,
                     *           "houseEdge": {
                     *             "fraction": "1/21",
                     *             "percent": 4.7619
                     *           }
                     *         },
                     *         {
                     *           "type": "buy",
                     *           "number": 9,
                     *           "faces": null,
                     *           "name": "Buy 9",
                     *           "group": "On a number",
                     *           "description": "Wins if 9 is rolled before a 7.",
                     *           "callable": true,
                     *           "pays": "3:2, less 5% of the stake",
                     *           "payouts": [
                     *             {
                     *               "win": 3,
                     *               "per": 2
                     *             }
                     *           ],
                     *           "commissionPercent": 5,
                     *           "unit": 20,
                     *           "houseEdge": {
                     *             "fraction": "1/21",
                     *             "percent": 4.7619
                     *           }
                     *         },
                     *         {
                     *           "type": "buy",
                     *           "number": 10,
                     *           "faces": null,
                     *           "name": "Buy 10",
                     *           "group": "On a number",
                     *           "description": "Wins if 10 is rolled before a 7.",
                     *           "callable": true,
                     *           "pays": "2:1, less 5% of the stake",
                     *           "payouts": [
                     *             {
                     *               "win": 2,
                     *               "per": 1
                     *             }
                     *           ],
                     *           "commissionPercent": 5,
                     *           "unit": 20,
                     *           "houseEdge": {
                     *             "fraction": "1/21",
                     *             "percent": 4.7619
                     *           }
                     *         },
                     *         {
                     *           "type": "placeToLose",
                     *           "number": 4,
                     *           "faces": null,
                     *           "name": "Place-to-lose 4",
                     *           "group": "On a number",
                     *           "description": "Wins if a 7 is rolled before 4.",
                     *           "callable": true,
                     *           "pays": "5:11",
                     *           "payouts": [
                     *             {
                     *               "win": 5,
                     *               "per": 11
                     *             }
                     *           ],
                     *           "commissionPercent": 0,
                     *           "unit": 11,
                     *           "houseEdge": {
                     *             "fraction": "1/33",
                     *             "percent": 3.0303
                     *           }
                     *         },
                     *         {
                     *           "type": "placeToLose",
                     *           "number": 5,
                     *           "faces": null,
                     *           "name": "Place-to-lose 5",
                     *           "group": "On a number",
                     *           "description": "Wins if a 7 is rolled before 5.",
                     *           "callable": true,
                     *           "pays": "5:8",
                     *           "payouts": [
                     *             {
                     *               "win": 5,
                     *               "per": 8
                     *             }
                     *           ],
                     *           "commissionPercent": 0,
                     *           "unit": 8,
                     *           "houseEdge": {
                     *             "fraction": "1/40",
                     *             "percent": 2.5
                     *           }
                     *         },
                     *         {
                     *           "type": "placeToLose",
                     *           "number": 6,
                     *           "faces": null,
                     *           "name": "Place-to-lose 6",
                     *           "group": "On a number",
                     *           "description": "Wins if a 7 is rolled before 6.",
                     *           "callable": true,
                     *           "pays": "4:5",
                     *           "payouts": [
                     *             {
                     *               "win": 4,
                     *               "per": 5
                     *             }
                     *           ],
                     *           "commissionPercent": 0,
                     *           "unit": 5,
                     *           "houseEdge": {
                     *             "fraction": "1/55",
                     *             "percent": 1.8182
                     *           }
                     *         },
                     *         {
                     *           "type": "placeToLose",
                     *           "number": 8,
                     *           "faces": null,
                     *           "name": "Place-to-lose 8",
                     *           "group": "On a number",
                     *           "description": "Wins if a 7 is rolled before 8.",
                     *           "callable": true,
                     *           "pays": "4:5",
                     *           "payouts": [
                     *             {
                     *               "win": 4,
                     *               "per": 5
                     *             }
                     *           ],
                     *           "commissionPercent": 0,
                     *           "unit": 5,
                     *           "houseEdge": {
                     *             "fraction": "1/55",
                     *             "percent": 1.8182
                     *           }
                     *         },
                     *         {
                     *           "type": "placeToLose",
                     *           "number": 9,
                     *           "faces": null,
                     *           "name": "Place-to-lose 9",
                     *           "group": "On a number",
                     *           "description": "Wins if a 7 is rolled before 9.",
                     *           "callable": true,
                     *           "pays": "5:8",
                     *           "payouts": [
                     *             {
                     *               "win": 5,
                     *               "per": 8
                     *             }
                     *           ],
                     *           "commissionPercent": 0,
                     *           "unit": 8,
                     *           "houseEdge": {
                     *             "fraction": "1/40",
                     *             "percent": 2.5
                     *           }
                     *         },
                     *         {
                     *           "type": "placeToLose",
                     *           "number": 10,
                     *           "faces": null,
                     *           "name": "Place-to-lose 10",
                     *           "group": "On a number",
                     *           "description": "Wins if a 7 is rolled before 10.",
                     *           "callable": true,
                     *           "pays": "5:11",
                     *           "payouts": [
                     *             {
                     *               "win": 5,
                     *               "per": 11
                     *             }
                     *           ],
                     *           "commissionPercent": 0,
                     *           "unit": 11,
                     *           "houseEdge": {
                     *             "fraction": "1/33",
                     *             "percent": 3.0303
                     *           }
                     *         },
                     *         {
                     *           "type": "lay",
                     *           "number": 4,
                     *           "faces": null,
                     *           "name": "Lay 4",
                     *           "group": "On a number",
                     *           "description": "Wins if a 7 is rolled before 4.",
                     *           "callable": true,
                     *           "pays": "1:2, less 5% of the win",
                     *           "payouts": [
                     *             {
                     *               "win": 1,
                     *               "per": 2
                     *             }
                     *           ],
                     *           "commissionPercent": 5,
                     *           "unit": 40,
                     *           "houseEdge": {
                     *             "fraction": "1/41",
                     *             "percent": 2.439
                     *           }
                     *         },
                     *         {
                     *           "type": "lay",
                     *           "number": 5,
                     *           "faces": null,
                     *           "name": "Lay 5",
                     *           "group": "On a number",
                     *           "description": "Wins if a 7 is rolled before 5.",
                     *           "callable": true,
                     *           "pays": "2:3, less 5% of the win",
                     *           "payouts": [
                     *             {
                     *               "win": 2,
                     *               "per": 3
                     *             }
                     *           ],
                     *           "commissionPercent": 5,
                     *           "unit": 30,
                     *           "houseEdge": {
                     *             "fraction": "1/31",
                     *             "percent": 3.2258
                     *           }
                     *         },
                     *         {
                     *           "type": "lay",
                     *           "number": 6,
                     *           "faces": null,
                     *           "name": "Lay 6",
                     *           "group": "On a number",
                     *           "description": "Wins if a 7 is rolled before 6.",
                     *           "callable": true,
                     *           "pays": "5:6, less 5% of the win",
                     *           "payouts": [
                     *             {
                     *               "win": 5,
                     *               "per": 6
                     *             }
                     *           ],
                     *           "commissionPercent": 5,
                     *           "unit": 24,
                     *           "houseEdge": {
                     *             "fraction": "1/25",
                     *             "percent": 4
                     *           }
                     *         },
                     *         {
                     *           "type": "lay",
                     *           "number": 8,
                     *           "faces": null,
                     *           "name": "Lay 8",
                     *           "group": "On a number",
                     *           "description": "Wins if a 7 is rolled before 8.",
                     *           "callable": true,
                     *           "pays": "5:6, less 5% of the win",
                     *           "payouts": [
                     *             {
                     *               "win": 5,
                     *               "per": 6
                     *             }
                     *           ],
                     *           "commissionPercent": 5,
                     *           "unit": 24,
                     *           "houseEdge": {
                     *             "fraction": "1/25",
                     *             "percent": 4
                     *           }
                     *         },
                     *         {
                     *           "type": "lay",
                     *           "number": 9,
                     *           "faces": null,
                     *           "name": "Lay 9",
                     *           "group": "On a number",
                     *           "description": "Wins if a 7 is rolled before 9.",
                     *           "callable": true,
                     *           "pays": "2:3, less 5% of the win",
                     *           "payouts": [
                     *             {
                     *               "win": 2,
                     *               "per": 3
                     *             }
                     *           ],
                     *           "commissionPercent": 5,
                     *           "unit": 30,
                     *           "houseEdge": {
                     *             "fraction": "1/31",
                     *             "percent": 3.2258
                     *           }
                     *         },
                     *         {
                     *           "type": "lay",
                     *           "number": 10,
                     *           "faces": null,
                     *           "name": "Lay 10",
                     *           "group": "On a number",
                     *           "description": "Wins if a 7 is rolled before 10.",
                     *           "callable": true,
                     *           "pays": "1:2, less 5% of the win",
                     *           "payouts": [
                     *             {
                     *               "win": 1,
                     *               "per": 2
                     *             }
                     *           ],
                     *           "commissionPercent": 5,
                     *           "unit": 40,
                     *           "houseEdge": {
                     *             "fraction": "1/41",
                     *             "percent": 2.439
                     *           }
                     *         },
                     *         {
                     *           "type": "big6",
                     *           "number": null,
                     *           "faces": null,
                     *           "name": "Big 6",
                     *           "group": "On a number",
                     *           "description": "Wins if 6 is rolled before a 7.",
                     *           "callable": false,
                     *           "pays": "1:1",
                     *           "payouts": [
                     *             {
                     *               "win": 1,
                     *               "per": 1
                     *             }
                     *           ],
                     *           "commissionPercent": 0,
                     *           "unit": 1,
                     *           "houseEdge": {
                     *             "fraction": "1/11",
                     *             "percent": 9.0909
                     *           }
                     *         },
                     *         {
                     *           "type": "big8",
                     *           "number": null,
                     *           "faces": null,
                     *           "name": "Big 8",
                     *           "group": "On a number",
                     *           "description": "Wins if 8 is rolled before a 7.",
                     *           "callable": false,
                     *           "pays": "1:1",
                     *           "payouts": [
                     *             {
                     *               "win": 1,
                     *               "per": 1
                     *             }
                     *           ],
                     *           "commissionPercent": 0,
                     *           "unit": 1,
                     *           "houseEdge": {
                     *             "fraction": "1/11",
                     *             "percent": 9.0909
                     *           }
                     *         },
                     *         {
                     *           "type": "hardway",
                     *           "number": 4,
                     *           "faces": null,
                     *           "name": "Hardway 4",
                     *           "group": "Hardways",
                     *           "description": "Wins if 4 is rolled as a pair, before a 7 or any other 4.",
                     *           "callable": true,
                     *           "pays": "7:1",
                     *           "payouts": [
                     *             {
                     *               "win": 7,
                     *               "per": 1
                     *             }
                     *           ],
                     *           "commissionPercent": 0,
                     *           "unit": 1,
                     *           "houseEdge": {
                     *             "fraction": "1/9",
                     *             "percent": 11.1111
                     *           }
                     *         },
                     *         {
                     *           "type": "hardway",
                     *           "number": 6,
                     *           "faces": null,
                     *           "name": "Hardway 6",
                     *           "group": "Hardways",
                     *           "description": "Wins if 6 is rolled as a pair, before a 7 or any other 6.",
                     *           "callable": true,
                     *           "pays": "9:1",
                     *           "payouts": [
                     *             {
                     *               "win": 9,
                     *               "per": 1
                     *             }
                     *           ],
                     *           "commissionPercent": 0,
                     *           "unit": 1,
                     *           "houseEdge": {
                     *             "fraction": "1/11",
                     *             "percent": 9.0909
                     *           }
                     *         },
                     *         {
                     *           "type": "hardway",
                     *           "number": 8,
                     *           "faces": null,
                     *           "name": "Hardway 8",
                     *           "group": "Hardways",
                     *           "description": "Wins if 8 is rolled as a pair, before a 7 or any other 8.",
                     *           "callable": true,
                     *           "pays": "9:1",
                     *           "payouts": [
                     *             {
                     *               "win": 9,
                     *               "per": 1
                     *             }
                     *           ],
                     *           "commissionPercent": 0,
                     *           "unit": 1,
                     *           "houseEdge": {
                     *             "fraction": "1/11",
                     *             "percent": 9.0909
                     *           }
                     *         },
                     *         {
                     *           "type": "hardway",
                     *           "number": 10,
                     *           "faces": null,
                     *           "name": "Hardway 10",
                     *           "group": "Hardways",
                     *           "description": "Wins if 10 is rolled as a pair, before a 7 or any other 10.",
                     *           "callable": true,
                     *           "pays": "7:1",
                     *           "payouts": [
                     *             {
                     *               "win": 7,
                     *               "per": 1
                     *             }
                     *           ],
                     *           "commissionPercent": 0,
                     *           "unit": 1,
                     *           "houseEdge": {
                     *             "fraction": "1/9",
                     *             "percent": 11.1111
                     *           }
                     *         },
                     *         {
                     *           "type": "field",
                     *           "number": null,
                     *           "faces": null,
                     *           "name": "Field",
                     *           "group": "On the next roll",
                     *           "description": "Wins if the next roll is 2, 3, 4, 9, 10, 11 or 12.",
                     *           "callable": false,
                     *           "pays": "2:1 on 2; 1:1 on 3, 4, 9, 10, 11; 3:1 on 12",
                     *           "payouts": [
                     *             {
                     *               "win": 2,
                     *               "per": 1,
                     *               "when": "on 2"
                     *             },
                     *             {
                     *               "win": 1,
                     *               "per": 1,
                     *               "when": "on 3, 4, 9, 10, 11"
                     *             },
                     *             {
                     *               "win": 3,
                     *               "per": 1,
                     *               "when": "on 12"
                     *             }
                     *           ],
                     *           "commissionPercent": 0,
                     *           "unit": 1,
                     *           "houseEdge": {
                     *             "fraction": "1/36",
                     *             "percent": 2.7778
                     *           }
                     *         },
                     *         {
                     *           "type": "anySeven",
                     *           "number": null,
                     *           "faces": null,
                     *           "name": "Any seven",
                     *           "group": "On the next roll",
                     *           "description": "Wins if the next roll is 7.",
                     *           "callable": false,
                     *           "pays": "4:1",
                     *           "payouts": [
                     *             {
                     *               "win": 4,
                     *               "per": 1,
                     *               "when": "on 7"
                     *             }
                     *           ],
                     *           "commissionPercent": 0,
                     *           "unit": 1,
                     *           "houseEdge": {
                     *             "fraction": "1/6",
                     *             "percent": 16.6667
                     *           }
                     *         },
                     *         {
                     *           "type": "anyCraps",
                     *           "number": null,
                     *           "faces": null,
                     *           "name": "Any craps",
                     *           "group": "On the next roll",
                     *           "description": "Wins if the next roll is 2, 3 or 12.",
                     *           "callable": false,
                     *           "pays": "7:1",
                     *           "payouts": [
                     *             {
                     *               "win": 7,
                     *               "per": 1,
                     *               "when": "on 2, 3, 12"
                     *             }
                     *           ],
                     *           "commissionPercent": 0,
                     *           "unit": 1,
                     *           "houseEdge": {
                     *             "fraction": "1/9",
                     *             "percent": 11.1111
                     *           }
                     *         },
                     *         {
                     *           "type": "two",
                     *           "number": null,
                     *           "faces": null,
                     *           "name": "Two",
                     *           "group": "On the next roll",
                     *           "description": "Wins if the next roll is 2.",
                     *           "callable": false,
                     *           "pays": "30:1",
                     *           "payouts": [
                     *             {
                     *               "win": 30,
                     *               "per": 1,
                     *               "when": "on 2"
                     *             }
                     *           ],
                     *           "commissionPercent": 0,
                     *           "unit": 1,
                     *           "houseEdge": {
                     *             "fraction": "5/36",
                     *             "percent": 13.8889
                     *           }
                     *         },
                     *         {
                     *           "type": "three",
                     *           "number": null,
                     *           "faces": null,
                     *           "name": "Three",
                     *           "group": "On the next roll",
                     *           "description": "Wins if the next roll is 3.",
                     *           "callable": false,
                     *           "pays": "15:1",
                     *           "payouts": [
                     *             {
                     *               "win": 15,
                     *               "per": 1,
                     *               "when": "on 3"
                     *             }
                     *           ],
                     *           "commissionPercent": 0,
                     *           "unit": 1,
                     *           "houseEdge": {
                     *             "fraction": "1/9",
                     *             "percent": 11.1111
                     *           }
                     *         },
                     *         {
                     *           "type": "eleven",
                     *           "number": null,
                     *           "faces": null,
                     *           "name": "Eleven",
                     *           "group": "On the next roll",
                     *           "description": "Wins if the next roll is 11.",
                     *           "callable": false,
                     *           "pays": "15:1",
                     *           "payouts": [
                     *             {
                     *               "win": 15,
                     *               "per": 1,
                     *               "when": "on 11"
                     *             }
                     *           ],
                     *           "commissionPercent": 0,
                     *           "unit": 1,
                     *           "houseEdge": {
                     *             "fraction": "1/9",
                     *             "percent": 11.1111
                     *           }
                     *         },
                     *         {
                     *           "type": "twelve",
                     *           "number": null,
                     *           "faces": null,
                     *           "name": "Twelve",
                     *           "group": "On the next roll",
                     *           "description": "Wins if the next roll is 12.",
                     *           "callable": false,
                     *           "pays": "30:1",
                     *           "payouts": [
                     *             {
                     *               "win": 30,
                     *               "per": 1,
                     *               "when": "on 12"
                     *             }
                     *           ],
                     *           "commissionPercent": 0,
                     *           "unit": 1,
                     *           "houseEdge": {
                     *             "fraction": "5/36",
                     *             "percent": 13.8889
                     *           }
                     *         },
                     *         {
                     *           "type": "hop",
                     *           "number": null,
                     *           "faces": [
                     *             1,
                     *             1
                     *           ],
                     *           "name": "Hop 1-1",
                     *           "group": "On the next roll",
                     *           "description": "Wins if the next roll is exactly these two faces.",
                     *           "callable": false,
                     *           "pays": "30:1",
                     *           "payouts": [
                     *             {
                     *               "win": 30,
                     *               "per": 1
                     *             }
                     *           ],
                     *           "commissionPercent": 0,
                     *           "unit": 1,
                     *           "houseEdge": {
                     *             "fraction": "5/36",
                     *             "percent": 13.8889
                     *           }
                     *         },
                     *         {
                     *           "type": "hop",
                     *           "number": null,
                     *           "faces": [
                     *             1,
                     *             2
                     *           ],
                     *           "name": "Hop 1-2",
                     *           "group": "On the next roll",
                     *           "description": "Wins if the next roll is exactly these two faces.",
                     *           "callable": false,
                     *           "pays": "15:1",
                     *           "payouts": [
                     *             {
                     *               "win": 15,
                     *               "per": 1
                     *             }
                     *           ],
                     *           "commissionPercent": 0,
                     *           "unit": 1,
                     *           "houseEdge": {
                     *             "fraction": "1/9",
                     *             "percent": 11.1111
                     *           }
                     *         },
                     *         {
                     *           "type": "hop",
                     *           "number": null,
                     *           "faces": [
                     *             1,
                     *             3
                     *           ],
                     *           "name": "Hop 1-3",
                     *           "group": "On the next roll",
                     *           "description": "Wins if the next roll is exactly these two faces.",
                     *           "callable": false,
                     *           "pays": "15:1",
                     *           "payouts": [
                     *             {
                     *               "win": 15,
                     *               "per": 1
                     *             }
                     *           ],
                     *           "commissionPercent": 0,
                     *           "unit": 1,
                     *           "houseEdge": {
                     *             "fraction": "1/9",
                     *             "percent": 11.1111
                     *           }
                     *         },
                     *         {
                     *           "type": "hop",
                     *           "number": null,
                     *           "faces": [
                     *             1,
                     *             4
                     *           ],
                     *           "name": "Hop 1-4",
                     *           "group": "On the next roll",
                     *           "description": "Wins if the next roll is exactly these two faces.",
                     *           "callable": false,
                     *           "pays": "15:1",
                     *           "payouts": [
                     *             {
                     *               "win": 15,
                     *               "per": 1
                     *             }
                     *           ],
                     *           "commissionPercent": 0,
                     *           "unit": 1,
                     *           "houseEdge": {
                     *             "fraction": "1/9",
                     *             "percent": 11.1111
                     *           }
                     *         },
                     *         {
                     *           "type": "hop",
                     *           "number": null,
                     *           "faces": [
                     *             1,
                     *             5
                     *           ],
                     *           "name": "Hop 1-5",
                     *           "group": "On the next roll",
                     *           "description": "Wins if the next roll is exactly these two faces.",
                     *           "callable": false,
                     *           "pays": "15:1",
                     *           "payouts": [
                     *             {
                     *               "win": 15,
                     *               "per": 1
                     *             }
                     *           ],
                     *           "commissionPercent": 0,
                     *           "unit": 1,
                     *           "houseEdge": {
                     *             "fraction": "1/9",
                     *             "percent": 11.1111
                     *           }
                     *         },
                     *         {
                     *           "type": "hop",
                     *           "number": null,
                     *           "faces": [
                     *             1,
                     *             6
                     *           ],
                     *           "name": "Hop 1-6",
                     *           "group": "On the next roll",
                     *           "description": "Wins if the next roll is exactly these two faces.",
                     *           "callable": false,
                     *           "pays": "15:1",
                     *           "payouts": [
                     *             {
                     *               "win": 15,
                     *               "per": 1
                     *             }
                     *           ],
                     *           "commissionPercent": 0,
                     *           "unit": 1,
                     *           "houseEdge": {
                     *             "fraction": "1/9",
                     *             "percent": 11.1111
                     *           }
                     *         },
                     *         {
                     *           "type": "hop",
                     *           "number": null,
                     *           "faces": [
                     *             2,
                     *             2
                     *           ],
                     *           "name": "Hop 2-2",
                     *           "group": "On the next roll",
                     *           "description": "Wins if the next roll is exactly these two faces.",
                     *           "callable": false,
                     *           "pays": "30:1",
                     *           "payouts": [
                     *             {
                     *               "win": 30,
                     *               "per": 1
                     *             }
                     *           ],
                     *           "commissionPercent": 0,
                     *           "unit": 1,
                     *           "houseEdge": {
                     *             "fraction": "5/36",
                     *             "percent": 13.8889
                     *           }
                     *         },
                     *         {
                     *           "type": "hop",
                     *           "number": null,
                     *           "faces": [
                     *             2,
                     *             3
                     *           ],
                     *           "name": "Hop 2-3",
                     *           "group": "On the next roll",
                     *           "description": "Wins if the next roll is exactly these two faces.",
                     *           "callable": false,
                     *           "pays": "15:1",
                     *           "payouts": [
                     *             {
                     *               "win": 15,
                     *               "per": 1
                     *             }
                     *           ],
                     *           "commissionPercent": 0,
                     *           "unit": 1,
                     *           "houseEdge": {
                     *             "fraction": "1/9",
                     *             "percent": 11.1111
                     *           }
                     *         },
                     *         {
                     *           "type": "hop",
                     *           "number": null,
                     *           "faces": [
                     *             2,
                     *             4
                     *           ],
                     *           "name": "Hop 2-4",
                     *           "group": "On the next roll",
                     *           "description": "Wins if the next roll is exactly these two faces.",
                     *           "callable": false,
                     *           "pays": "15:1",
                     *           "payouts": [
                     *             {
                     *               "win": 15,
                     *               "per": 1
                     *             }
                     *           ],
                     *           "commissionPercent": 0,
                     *           "unit": 1,
                     *           "houseEdge": {
                     *             "fraction": "1/9",
                     *             "percent": 11.1111
                     *           }
                     *         },
                     *         {
                     *           "type": "hop",
                     *           "number": null,
                     *           "faces": [
                     *             2,
                     *             5
                     *           ],
                     *           "name": "Hop 2-5",
                     *           "group": "On the next roll",
                     *           "description": "Wins if the next roll is exactly these two faces.",
                     *           "callable": false,
                     *           "pays": "15:1",
                     *           "payouts": [
                     *             {
                     *               "win": 15,
                     *               "per": 1
                     *             }
                     *           ],
                     *           "commissionPercent": 0,
                     *           "unit": 1,
                     *           "houseEdge": {
                     *             "fraction": "1/9",
                     *             "percent": 11.1111
                     *           }
                     *         },
                     *         {
                     *           "type": "hop",
                     *           "number": null,
                     *           "faces": [
                     *             2,
                     *             6
                     *           ],
                     *           "name": "Hop 2-6",
                     *           "group": "On the next roll",
                     *           "description": "Wins if the next roll is exactly these two faces.",
                     *           "callable": false,
                     *           "pays": "15:1",
                     *           "payouts": [
                     *             {
                     *               "win": 15,
                     *               "per": 1
                     *             }
                     *           ],
                     *           "commissionPercent": 0,
                     *           "unit": 1,
                     *           "houseEdge": {
                     *             "fraction": "1/9",
                     *             "percent": 11.1111
                     *           }
                     *         },
                     *         {
                     *           "type": "hop",
                     *           "number": null,
                     *           "faces": [
                     *             3,
                     *             3
                     *           ],
                     *           "name": "Hop 3-3",
                     *           "group": "On the next roll",
                     *           "description": "Wins if the next roll is exactly these two faces.",
                     *           "callable": false,
                     *           "pays": "30:1",
                     *           "payouts": [
                     *             {
                     *               "win": 30,
                     *               "per": 1
                     *             }
                     *           ],
                     *           "commissionPercent": 0,
                     *           "unit": 1,
                     *           "houseEdge": {
                     *             "fraction": "5/36",
                     *             "percent": 13.8889
                     *           }
                     *         },
                     *         {
                     *           "type": "hop",
                     *           "number": null,
                     *           "faces": [
                     *             3,
                     *             4
                     *           ],
                     *           "name": "Hop 3-4",
                     *           "group": "On the next roll",
                     *           "description": "Wins if the next roll is exactly these two faces.",
                     *           "callable": false,
                     *           "pays": "15:1",
                     *           "payouts": [
                     *             {
                     *               "win": 15,
                     *               "per": 1
                     *             }
                     *           ],
                     *           "commissionPercent": 0,
                     *           "unit": 1,
                     *           "houseEdge": {
                     *             "fraction": "1/9",
                     *             "percent": 11.1111
                     *           }
                     *         },
                     *         {
                     *           "type": "hop",
                     *           "number": null,
                     *           "faces": [
                     *             3,
                     *             5
                     *           ],
                     *           "name": "Hop 3-5",
                     *           "group": "On the next roll",
                     *           "description": "Wins if the next roll is exactly these two faces.",
                     *           "callable": false,
                     *           "pays": "15:1",
                     *           "payouts": [
                     *             {
                     *               "win": 15,
                     *               "per": 1
                     *             }
                     *           ],
                     *           "commissionPercent": 0,
                     *           "unit": 1,
                     *           "houseEdge": {
                     *             "fraction": "1/9",
                     *             "percent": 11.1111
                     *           }
                     *         },
                     *         {
                     *           "type": "hop",
                     *           "number": null,
                     *           "faces": [
                     *             3,
                     *             6
                     *           ],
                     *           "name": "Hop 3-6",
                     *           "group": "On the next roll",
                     *           "description": "Wins if the next roll is exactly these two faces.",
                     *           "callable": false,
                     *           "pays": "15:1",
                     *           "payouts": [
                     *             {
                     *               "win": 15,
                     *               "per": 1
                     *             }
                     *           ],
                     *           "commissionPercent": 0,
                     *           "unit": 1,
                     *           "houseEdge": {
                     *             "fraction": "1/9",
                     *             "percent": 11.1111
                     *           }
                     *         },
                     *         {
                     *           "type": "hop",
                     *           "number": null,
                     *           "faces": [
                     *             4,
                     *             4
                     *           ],
                     *           "name": "Hop 4-4",
                     *           "group": "On the next roll",
                     *           "description": "Wins if the next roll is exactly these two faces.",
                     *           "callable": false,
                     *           "pays": "30:1",
                     *           "payouts": [
                     *             {
                     *               "win": 30,
                     *               "per": 1
                     *             }
                     *           ],
                     *           "commissionPercent": 0,
                     *           "unit": 1,
                     *           "houseEdge": {
                     *             "fraction": "5/36",
                     *             "percent": 13.8889
                     *           }
                     *         },
                     *         {
                     *           "type": "hop",
                     *           "number": null,
                     *           "faces": [
                     *             4,
                     *             5
                     *           ],
                     *           "name": "Hop 4-5",
                     *           "group": "On the next roll",
                     *           "description": "Wins if the next roll is exactly these two faces.",
                     *           "callable": false,
                     *           "pays": "15:1",
                     *           "payouts": [
                     *             {
                     *               "win": 15,
                     *               "per": 1
                     *             }
                     *           ],
                     *           "commissionPercent": 0,
                     *           "unit": 1,
                     *           "houseEdge": {
                     *             "fraction": "1/9",
                     *             "percent": 11.1111
                     *           }
                     *         },
                     *         {
                     *           "type": "hop",
                     *           "number": null,
                     *           "faces": [
                     *             4,
                     *             6
                     *           ],
                     *           "name": "Hop 4-6",
                     *           "group": "On the next roll",
                     *           "description": "Wins if the next roll is exactly these two faces.",
                     *           "callable": false,
                     *           "pays": "15:1",
                     *           "payouts": [
                     *             {
                     *               "win": 15,
                     *               "per": 1
                     *             }
                     *           ],
                     *           "commissionPercent": 0,
                     *           "unit": 1,
                     *           "houseEdge": {
                     *             "fraction": "1/9",
                     *             "percent": 11.1111
                     *           }
                     *         },
                     *         {
                     *           "type": "hop",
                     *           "number": null,
                     *           "faces": [
                     *             5,
                     *             5
                     *           ],
                     *           "name": "Hop 5-5",
                     *           "group": "On the next roll",
                     *           "description": "Wins if the next roll is exactly these two faces.",
                     *           "callable": false,
                     *           "pays": "30:1",
                     *           "payouts": [
                     *             {
                     *               "win": 30,
                     *               "per": 1
                     *             }
                     *           ],
                     *           "commissionPercent": 0,
                     *           "unit": 1,
                     *           "houseEdge": {
                     *             "fraction": "5/36",
                     *             "percent": 13.8889
                     *           }
                     *         },
                     *         {
                     *           "type": "hop",
                     *           "number": null,
                     *           "faces": [
                     *             5,
                     *             6
                     *           ],
                     *           "name": "Hop 5-6",
                     *           "group": "On the next roll",
                     *           "description": "Wins if the next roll is exactly these two faces.",
                     *           "callable": false,
                     *           "pays": "15:1",
                     *           "payouts": [
                     *             {
                     *               "win": 15,
                     *               "per": 1
                     *             }
                     *           ],
                     *           "commissionPercent": 0,
                     *           "unit": 1,
                     *           "houseEdge": {
                     *             "fraction": "1/9",
                     *             "percent": 11.1111
                     *           }
                     *         },
                     *         {
                     *           "type": "hop",
                     *           "number": null,
                     *           "faces": [
                     *             6,
                     *             6
                     *           ],
                     *           "name": "Hop 6-6",
                     *           "group": "On the next roll",
                     *           "description": "Wins if the next roll is exactly these two faces.",
                     *           "callable": false,
                     *           "pays": "30:1",
                     *           "payouts": [
                     *             {
                     *               "win": 30,
                     *               "per": 1
                     *             }
                     *           ],
                     *           "commissionPercent": 0,
                     *           "unit": 1,
                     *           "houseEdge": {
                     *             "fraction": "5/36",
                     *             "percent": 13.8889
                     *           }
                     *         },
                     *         {
                     *           "type": "crapsEleven",
                     *           "number": null,
                     *           "faces": null,
                     *           "name": "Craps-eleven",
                     *           "group": "On the next roll",
                     *           "description": "Wins if the next roll is 2, 3, 11 or 12.",
                     *           "callable": false,
                     *           "pays": "3:1 on 2, 3, 12; 7:1 on 11",
                     *           "payouts": [
                     *             {
                     *               "win": 3,
                     *               "per": 1,
                     *               "when": "on 2, 3, 12"
                     *             },
                     *             {
                     *               "win": 7,
                     *               "per": 1,
                     *               "when": "on 11"
                     *             }
                     *           ],
                     *           "commissionPercent": 0,
                     *           "unit": 1,
                     *           "houseEdge": {
                     *             "fraction": "1/9",
                     *             "percent": 11.1111
                     *           }
                     *         },
                     *         {
                     *           "type": "horn",
                     *           "number": null,
                     *           "faces": null,
                     *           "name": "Horn",
                     *           "group": "On the next roll",
                     *           "description": "Wins if the next roll is 2, 3, 11 or 12.",
                     *           "callable": false,
                     *           "pays": "27:4 on 2, 12; 3:1 on 3, 11",
                     *           "payouts": [
                     *             {
                     *               "win": 27,
                     *               "per": 4,
                     *               "when": "on 2, 12"
                     *             },
                     *             {
                     *               "win": 3,
                     *               "per": 1,
                     *               "when": "on 3, 11"
                     *             }
                     *           ],
                     *           "commissionPercent": 0,
                     *           "unit": 4,
                     *           "houseEdge": {
                     *             "fraction": "1/8",
                     *             "percent": 12.5
                     *           }
                     *         },
                     *         {
                     *           "type": "hornHigh",
                     *           "number": 2,
                     *           "faces": null,
                     *           "name": "Horn high 2",
                     *           "group": "On the next roll",
                     *           "description": "Wins if the next roll is 2, 3, 11 or 12, with a double share on its own number.",
                     *           "callable": false,
                     *           "pays": "57:5 on 2; 11:5 on 3, 11; 26:5 on 12",
                     *           "payouts": [
                     *             {
                     *               "win": 57,
                     *               "per": 5,
                     *               "when": "on 2"
                     *             },
                     *             {
                     *               "win": 11,
                     *               "per": 5,
                     *               "when": "on 3, 11"
                     *             },
                     *             {
                     *               "win": 26,
                     *               "per": 5,
                     *               "when": "on 12"
                     *             }
                     *           ],
                     *           "commissionPercent": 0,
                     *           "unit": 5,
                     *           "houseEdge": {
                     *             "fraction": "23/180",
                     *             "percent": 12.7778
                     *           }
                     *         },
                     *         {
                     *           "type": "hornHigh",
                     *           "number": 3,
                     *           "faces": null,
                     *           "name": "Horn high 3",
                     *           "group": "On the next roll",
                     *           "description": "Wins if the next roll is 2, 3, 11 or 12, with a double share on its own number.",
                     *           "callable": false,
                     *           "pays": "26:5 on 2, 12; 27:5 on 3; 11:5 on 11",
                     *           "payouts": [
                     *             {
                     *               "win": 26,
                     *               "per": 5,
                     *               "when": "on 2, 12"
                     *             },
                     *             {
                     *               "win": 27,
                     *               "per": 5,
                     *               "when": "on 3"
                     *             },
                     *             {
                     *               "win": 11,
                     *               "per": 5,
                     *               "when": "on 11"
                     *             }
                     *           ],
                     *           "commissionPercent": 0,
                     *           "unit": 5,
                     *           "houseEdge": {
                     *             "fraction": "11/90",
                     *             "percent": 12.2222
                     *           }
                     *         },
                     *         {
                     *           "type": "hornHigh",
                     *           "number": 11,
                     *           "faces": null,
                     *           "name": "Horn high 11",
                     *           "group": "On the next roll",
                     *           "description": "Wins if the next roll is 2, 3, 11 or 12, with a double share on its own number.",
                     *           "callable": false,
                     *           "pays": "26:5 on 2, 12; 11:5 on 3; 27:5 on 11",
                     *           "payouts": [
                     *             {
                     *               "win": 26,
                     *               "per": 5,
                     *               "when": "on 2, 12"
                     *             },
                     *             {
                     *               "win": 11,
                     *               "per": 5,
                     *               "when": "on 3"
                     *             },
                     *             {
                     *               "win": 27,
                     *               "per": 5,
                     *               "when": "on 11"
                     *             }
                     *           ],
                     *           "commissionPercent": 0,
                     *           "unit": 5,
                     *           "houseEdge": {
                     *             "fraction": "11/90",
                     *             "percent": 12.2222
                     *           }
                     *         },
                     *         {
                     *           "type": "hornHigh",
                     *           "number": 12,
                     *           "faces": null,
                     *           "name": "Horn high 12",
                     *           "group": "On the next roll",
                     *           "description": "Wins if the next roll is 2, 3, 11 or 12, with a double share on its own number.",
                     *           "callable": false,
                     *           "pays": "26:5 on 2; 11:5 on 3, 11; 57:5 on 12",
                     *           "payouts": [
                     *             {
                     *               "win": 26,
                     *               "per": 5,
                     *               "when": "on 2"
                     *             },
                     *             {
                     *               "win": 11,
                     *               "per": 5,
                     *               "when": "on 3, 11"
                     *             },
                     *             {
                     *               "win": 57,
                     *               "per": 5,
                     *               "when": "on 12"
                     *             }
                     *           ],
                     *           "commissionPercent": 0,
                     *           "unit": 5,
                     *           "houseEdge": {
                     *             "fraction": "23/180",
                     *             "percent": 12.7778
                     *           }
                     *         },
                     *         {
                     *           "type": "world",
                     *           "number": null,
                     *           "faces": null,
                     *           "name": "World",
                     *           "group": "On the next roll",
                     *           "description": "Wins if the next roll is 2, 3, 11 or 12; a 7 returns the stake.",
                     *           "callable": false,
                     *           "pays": "26:5 on 2, 12; 11:5 on 3, 11",
                     *           "payouts": [
                     *             {
                     *               "win": 26,
                     *               "per": 5,
                     *               "when": "on 2, 12"
                     *             },
                     *             {
                     *               "win": 11,
                     *               "per": 5,
                     *               "when": "on 3, 11"
                     *             }
                     *           ],
                     *           "commissionPercent": 0,
                     *           "unit": 5,
                     *           "houseEdge": {
                     *             "fraction": "2/15",
                     *             "percent": 13.3333
                     *           }
                     *         },
                     *         {
                     *           "type": "fire",
                     *           "number": null,
                     *           "faces": null,
                     *           "name": "Fire",
                     *           "group": "Side bets",
                     *           "description": "Wins if the shooter makes at least four different points.",
                     *           "callable": false,
                     *           "pays": "24:1 for 4 points; 249:1 for 5 points; 999:1 for 6 points",
                     *           "payouts": [
                     *             {
                     *               "win": 24,
                     *               "per": 1,
                     *               "when": "for 4 points"
                     *             },
                     *             {
                     *               "win": 249,
                     *               "per": 1,
                     *               "when": "for 5 points"
                     *             },
                     *             {
                     *               "win": 999,
                     *               "per": 1,
                     *               "when": "for 6 points"
                     *             }
                     *           ],
                     *           "commissionPercent": 0,
                     *           "unit": 1,
                     *           "houseEdge": {
                     *             "fraction": "3155010189076512755518373649266277142847/15195531003242259962803834074351444164892",
                     *             "percent": 20.7628
                     *           }
                     *         },
                     *         {
                     *           "type": "small",
                     *           "number": null,
                     *           "faces": null,
                     *           "name": "Small",
                     *           "group": "Side bets",
                     *           "description": "Wins if 2, 3, 4, 5 and 6 are all rolled before a 7.",
                     *           "callable": false,
                     *           "pays": "30:1",
                     *           "payouts": [
                     *             {
                     *               "win": 30,
                     *               "per": 1
                     *             }
                     *           ],
                     *           "commissionPercent": 0,
                     *           "unit": 1,
                     *           "houseEdge": {
                     *             "fraction": "139241/760760",
                     *             "percent": 18.3029
                     *           }
                     *         },
                     *         {
                     *           "type": "tall",
                     *           "number": null,
                     *           "faces": null,
                     *           "name": "Tall",
                     *           "group": "Side bets",
                     *           "description": "Wins if 8, 9, 10, 11 and 12 are all rolled before a 7.",
                     *           "callable": false,
                     *           "pays": "30:1",
                     *           "payouts": [
                     *             {
                     *               "win": 30,
                     *               "per": 1
                     *             }
                     *           ],
                     *           "commissionPercent": 0,
                     *           "unit": 1,
                     *           "houseEdge": {
                     *             "fraction": "139241/760760",
                     *             "percent": 18.3029
                     *           }
                     *         },
                     *         {
                     *           "type": "all",
                     *           "number": null,
                     *           "faces": null,
                     *           "name": "All",
                     *           "group": "Side bets",
                     *           "description": "Wins if all ten other totals are rolled before a 7.",
                     *           "callable": false,
                     *           "pays": "150:1",
                     *           "payouts": [
                     *             {
                     *               "win": 150,
                     *               "per": 1
                     *             }
                     *           ],
                     *           "commissionPercent": 0,
                     *           "unit": 1,
                     *           "houseEdge": {
                     *             "fraction": "4959941501491/24067258815600",
                     *             "percent": 20.6087
                     *           }
                     *         },
                     *         {
                     *           "type": "repeater",
                     *           "number": 2,
                     *           "faces": null,
                     *           "name": "Repeater 2",
                     *           "group": "Side bets",
                     *           "description": "Wins if 2 is rolled 2 times before a 7.",
                     *           "callable": false,
                     *           "pays": "39:1",
                     *           "payouts": [
                     *             {
                     *               "win": 39,
                     *               "per": 1
                     *             }
                     *           ],
                     *           "commissionPercent": 0,
                     *           "unit": 1,
                     *           "houseEdge": {
                     *             "fraction": "9/49",
                     *             "percent": 18.3673
                     *           }
                     *         },
                     *         {
                     *           "type": "repeater",
                     *           "number": 3,
                     *           "faces": null,
                     *           "name": "Repeater 3",
                     *           "group": "Side bets",
                     *           "description": "Wins if 3 is rolled 3 times before a 7.",
                     *           "callable": false,
                     *           "pays": "49:1",
                     *           "payouts": [
                     *             {
                     *               "win": 49,
                     *               "per": 1
                     *             }
                     *           ],
                     *           "commissionPercent": 0,
                     *           "unit": 1,
                     *           "houseEdge": {
                     *             "fraction": "7/32",
                     *             "percent": 21.875
                     *           }
                     *         },
                     *         {
                     *           "type": "repeater",
                     *           "number": 4,
                     *           "faces": null,
                     *           "name": "Repeater 4",
                     *           "group": "Side bets",
                     *           "description": "Wins if 4 is rolled 4 times before a 7.",
                     *           "callable": false,
                     *           "pays": "64:1",
                     *           "payouts": [
                     *             {
                     *               "win": 64,
                     *               "per": 1
                     *             }
                     *           ],
                     *           "commissionPercent": 0,
                     *           "unit": 1,
                     *           "houseEdge": {
                     *             "fraction": "16/81",
                     *             "percent": 19.7531
                     *           }
                     *         },
                     *         {
                     *           "type": "repeater",
                     *           "number": 5,
                     *           "faces": null,
                     *           "name": "Repeater 5",
                     *           "group": "Side bets",
                     *           "description": "Wins if 5 is rolled 5 times before a 7.",
                     *           "callable": false,
                     *           "pays": "79:1",
                     *           "payouts": [
                     *             {
                     *               "win": 79,
                     *               "per": 1
                     *             }
                     *           ],
                     *           "commissionPercent": 0,
                     *           "unit": 1,
                     *           "houseEdge": {
                     *             "fraction": "113/625",
                     *             "percent": 18.08
                     *           }
                     *         },
                     *         {
                     *           "type": "repeater",
                     *           "number": 6,
                     *           "faces": null,
                     *           "name": "Repeater 6",
                     *           "group": "Side bets",
                     *           "description": "Wins if 6 is rolled 6 times before a 7.",
                     *           "callable": false,
                     *           "pays": "89:1",
                     *           "payouts": [
                     *             {
                     *               "win": 89,
                     *               "per": 1
                     *             }
                     *           ],
                     *           "commissionPercent": 0,
                     *           "unit": 1,
                     *           "houseEdge": {
                     *             "fraction": "365311/1771561",
                     *             "percent": 20.6209
                     *           }
                     *         },
                     *         {
                     *           "type": "repeater",
                     *           "number": 8,
                     *           "faces": null,
                     *           "name": "Repeater 8",
                     *           "group": "Side bets",
                     *           "description": "Wins if 8 is rolled 6 times before a 7.",
                     *           "callable": false,
                     *           "pays": "89:1",
                     *           "payouts": [
                     *             {
                     *               "win": 89,
                     *               "per": 1
                     *             }
                     *           ],
                     *           "commissionPercent": 0,
                     *           "unit": 1,
                     *           "houseEdge": {
                     *             "fraction": "365311/1771561",
                     *             "percent": 20.6209
                     *           }
                     *         },
                     *         {
                     *           "type": "repeater",
                     *           "number": 9,
                     *           "faces": null,
                     *           "name": "Repeater 9",
                     *           "group": "Side bets",
                     *           "description": "Wins if 9 is rolled 5 times before a 7.",
                     *           "callable": false,
                     *           "pays": "79:1",
                     *           "payouts": [
                     *             {
                     *               "win": 79,
                     *               "per": 1
                     *             }
                     *           ],
                     *           "commissionPercent": 0,
                     *           "unit": 1,
                     *           "houseEdge": {
                     *             "fraction": "113/625",
                     *             "percent": 18.08
                     *           }
                     *         },
                     *         {
                     *           "type": "repeater",
                     *           "number": 10,
                     *           "faces": null,
                     *           "name": "Repeater 10",
                     *           "group": "Side bets",
                     *           "description": "Wins if 10 is rolled 4 times before a 7.",
                     *           "callable": false,
                     *           "pays": "64:1",
                     *           "payouts": [
                     *             {
                     *               "win": 64,
                     *               "per": 1
                     *             }
                     *           ],
                     *           "commissionPercent": 0,
                     *           "unit": 1,
                     *           "houseEdge": {
                     *             "fraction": "16/81",
                     *             "percent": 19.7531
                     *           }
                     *         },
                     *         {
                     *           "type": "repeater",
                     *           "number": 11,
                     *           "faces": null,
                     *           "name": "Repeater 11",
                     *           "group": "Side bets",
                     *           "description": "Wins if 11 is rolled 3 times before a 7.",
                     *           "callable": false,
                     *           "pays": "49:1",
                     *           "payouts": [
                     *             {
                     *               "win": 49,
                     *               "per": 1
                     *             }
                     *           ],
                     *           "commissionPercent": 0,
                     *           "unit": 1,
                     *           "houseEdge": {
                     *             "fraction": "7/32",
                     *             "percent": 21.875
                     *           }
                     *         },
                     *         {
                     *           "type": "repeater",
                     *           "number": 12,
                     *           "faces": null,
                     *           "name": "Repeater 12",
                     *           "group": "Side bets",
                     *           "description": "Wins if 12 is rolled 2 times before a 7.",
                     *           "callable": false,
                     *           "pays": "39:1",
                     *           "payouts": [
                     *             {
                     *               "win": 39,
                     *               "per": 1
                     *             }
                     *           ],
                     *           "commissionPercent": 0,
                     *           "unit": 1,
                     *           "houseEdge": {
                     *             "fraction": "9/49",
                     *             "percent": 18.3673
                     *           }
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["Catalogue"];
                };
            };
            /** @description It is unchanged since that ETag. */
            304: {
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
                    /**
                     * @example {
                     *       "seed": 1,
                     *       "sessions": 1000,
                     *       "rolls": 100000,
                     *       "playOutRolls": 2384,
                     *       "wagered": 1112490,
                     *       "net": 4700,
                     *       "expectedNet": -4267.737373737374,
                     *       "edge": -0.004224757076468103,
                     *       "edgeStandardError": 0.007569365508555949,
                     *       "winRate": 0.513,
                     *       "bustRate": 0,
                     *       "finalBankroll": {
                     *         "mean": 1004.7,
                     *         "min": 110,
                     *         "p5": 540,
                     *         "median": 1010,
                     *         "p95": 1460,
                     *         "max": 1890
                     *       },
                     *       "drawdown": {
                     *         "mean": 281.74,
                     *         "min": 70,
                     *         "p5": 120,
                     *         "median": 260,
                     *         "p95": 550,
                     *         "max": 920
                     *       },
                     *       "histogram": [
                     *         {
                     *           "from": 110,
                     *           "to": 199,
                     *           "sessions": 3
                     *         },
                     *         {
                     *           "from": 200,
                     *           "to": 289,
                     *           "sessions": 2
                     *         },
                     *         {
                     *           "from": 290,
                     *           "to": 379,
                     *           "sessions": 8
                     *         },
                     *         {
                     *           "from": 380,
                     *           "to": 469,
                     *           "sessions": 12
                     *         },
                     *         {
                     *           "from": 470,
                     *           "to": 559,
                     *           "sessions": 31
                     *         },
                     *         {
                     *           "from": 560,
                     *           "to": 649,
                     *           "sessions": 40
                     *         },
                     *         {
                     *           "from": 650,
                     *           "to": 739,
                     *           "sessions": 60
                     *         },
                     *         {
                     *           "from": 740,
                     *           "to": 829,
                     *           "sessions": 101
                     *         },
                     *         {
                     *           "from": 830,
                     *           "to": 919,
                     *           "sessions": 115
                     *         },
                     *         {
                     *           "from": 920,
                     *           "to": 1009,
                     *           "sessions": 115
                     *         },
                     *         {
                     *           "from": 1010,
                     *           "to": 1099,
                     *           "sessions": 122
                     *         },
                     *         {
                     *           "from": 1100,
                     *           "to": 1189,
                     *           "sessions": 145
                     *         },
                     *         {
                     *           "from": 1190,
                     *           "to": 1279,
                     *           "sessions": 88
                     *         },
                     *         {
                     *           "from": 1280,
                     *           "to": 1369,
                     *           "sessions": 72
                     *         },
                     *         {
                     *           "from": 1370,
                     *           "to": 1459,
                     *           "sessions": 35
                     *         },
                     *         {
                     *           "from": 1460,
                     *           "to": 1549,
                     *           "sessions": 30
                     *         },
                     *         {
                     *           "from": 1550,
                     *           "to": 1639,
                     *           "sessions": 12
                     *         },
                     *         {
                     *           "from": 1640,
                     *           "to": 1729,
                     *           "sessions": 3
                     *         },
                     *         {
                     *           "from": 1730,
                     *           "to": 1819,
                     *           "sessions": 4
                     *         },
                     *         {
                     *           "from": 1820,
                     *           "to": 1909,
                     *           "sessions": 2
                     *         }
                     *       ]
                     *     }
                     */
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
                    /** @description Send it back as If-None-Match when you poll. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "data": [
                     *         {
                     *           "name": "passLine",
                     *           "description": "A pass bet on every come-out.",
                     *           "bets": [
                     *             {
                     *               "type": "pass",
                     *               "amount": 10
                     *             }
                     *           ]
                     *         },
                     *         {
                     *           "name": "passWithOdds",
                     *           "description": "A pass bet, with full odds.",
                     *           "bets": [
                     *             {
                     *               "type": "pass",
                     *               "amount": 10
                     *             },
                     *             {
                     *               "type": "passOdds",
                     *               "multiple": "max"
                     *             }
                     *           ]
                     *         }
                     *       ],
                     *       "nextCursor": "WyJzdHJhdGVnaWVzIiwicGFzc1dpdGhPZGRzIl0"
                     *     }
                     */
                    "application/json": components["schemas"]["PresetPage"];
                };
            };
            /** @description It is unchanged since that ETag. */
            304: {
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
            /** @description The game after the action, the events that it made, and the acting seat's account. With `Accept: text/plain`, its story. */
            200: {
                headers: {
                    /** @description This is a stored answer. */
                    "Idempotent-Replayed"?: "true";
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "game": {
                     *         "id": "gam_01mcdbhy7rp70cc5bqv6vc1jes",
                     *         "type": "craps",
                     *         "name": null,
                     *         "externalId": null,
                     *         "status": "open",
                     *         "endReason": null,
                     *         "version": 11,
                     *         "hostId": "plr_01mcdbh3w07dt6h2112s231m5f",
                     *         "visibility": "private",
                     *         "maxSeats": 14,
                     *         "turnSeconds": 120,
                     *         "deadline": null,
                     *         "commitment": "d7bc7ef112f86285fc1577d7f3a4e9766d81b84cf339a0764b91320791a1d226",
                     *         "loaded": false,
                     *         "inviteCode": "WNQ2E5ZS93",
                     *         "watchKey": "POHf0fxxZ-83gXUFqhaeH5sT",
                     *         "createdAt": "2027-01-15T19:00:27.000Z",
                     *         "rules": {
                     *           "variant": "classic",
                     *           "odds": "3-4-5",
                     *           "field2": 2,
                     *           "field12": 3,
                     *           "commission": "upFront",
                     *           "hardwaysOnComeOut": false,
                     *           "minBet": 1,
                     *           "maxBet": 1000000000,
                     *           "betSeconds": 0
                     *         },
                     *         "seats": [
                     *           {
                     *             "playerId": "plr_01mcdbh3w07dt6h2112s231m5f",
                     *             "name": "Ana",
                     *             "status": "seated",
                     *             "net": -10
                     *           },
                     *           {
                     *             "playerId": "plr_01mcdbh4v8xzgkkte139zaax73",
                     *             "name": "Ben",
                     *             "status": "seated",
                     *             "net": 0
                     *           }
                     *         ],
                     *         "point": null,
                     *         "shooterId": "plr_01mcdbh3w07dt6h2112s231m5f",
                     *         "rollCount": 6,
                     *         "rollableAt": "2027-01-15T19:00:28.000Z",
                     *         "lastRoll": {
                     *           "dice": [
                     *             3,
                     *             4
                     *           ],
                     *           "total": 7,
                     *           "outcome": "sevenOut"
                     *         },
                     *         "bets": []
                     *       },
                     *       "events": [
                     *         {
                     *           "seq": 11,
                     *           "at": "2027-01-15T19:00:43.000Z",
                     *           "type": "joined",
                     *           "playerId": "plr_01mcdbh4v8xzgkkte139zaax73",
                     *           "text": "Ben joined the game."
                     *         }
                     *       ],
                     *       "account": {
                     *         "id": "acc_01mcdbjdvr5n83j8fc3dyqh420",
                     *         "playerId": "plr_01mcdbh4v8xzgkkte139zaax73",
                     *         "balance": 1000,
                     *         "inPlay": 0,
                     *         "version": 1,
                     *         "createdAt": "2027-01-15T19:00:43.000Z"
                     *       }
                     *     }
                     */
                    "application/json": components["schemas"]["CrapsAction"];
                    /**
                     * @example Ben joined the game.
                     *     Balance: 1000 coins.
                     */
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
    listOwnCrapsSeats: {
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
            /** @description Your seat and those of the players that you manage, in seat order, also after they have left. */
            200: {
                headers: {
                    /** @description Send it back as If-None-Match when you poll. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "data": [
                     *         {
                     *           "playerId": "plr_01mcdbh4v8xzgkkte139zaax73",
                     *           "account": {
                     *             "id": "acc_01mcdbjdvr5n83j8fc3dyqh420",
                     *             "playerId": "plr_01mcdbh4v8xzgkkte139zaax73",
                     *             "balance": 1000,
                     *             "inPlay": 0,
                     *             "version": 1,
                     *             "createdAt": "2027-01-15T19:00:43.000Z"
                     *           }
                     *         }
                     *       ],
                     *       "isHost": false
                     *     }
                     */
                    "application/json": components["schemas"]["OwnSeats"];
                };
            };
            /** @description It is unchanged since that ETag. */
            304: {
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
    leaveCrapsGame: {
        parameters: {
            query?: {
                /** @description Refuses the action unless the game is at this version. */
                ifVersion?: number;
                /** @description Your share of the next draw's randomness. Send a fresh one with each roll. */
                clientSeed?: string;
                /** @description Refuses the action unless the table has had this many rolls, so that a late bet cannot ride the wrong one. */
                ifRollCount?: number;
                /** @description Also removes the player's manager, and all of its players. */
                withManager?: boolean;
                /** @description For `me`: the players that you manage leave with you. */
                withManaged?: boolean;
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
            /** @description The game after the action, the events that it made, and the acting seat's account. With `Accept: text/plain`, its story. */
            200: {
                headers: {
                    /** @description This is a stored answer. */
                    "Idempotent-Replayed"?: "true";
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "game": {
                     *         "id": "gam_01mcdbhy7rp70cc5bqv6vc1jes",
                     *         "type": "craps",
                     *         "name": null,
                     *         "externalId": null,
                     *         "status": "open",
                     *         "endReason": null,
                     *         "version": 12,
                     *         "hostId": "plr_01mcdbh3w07dt6h2112s231m5f",
                     *         "visibility": "private",
                     *         "maxSeats": 14,
                     *         "turnSeconds": 120,
                     *         "deadline": null,
                     *         "commitment": "d7bc7ef112f86285fc1577d7f3a4e9766d81b84cf339a0764b91320791a1d226",
                     *         "loaded": false,
                     *         "inviteCode": "WNQ2E5ZS93",
                     *         "watchKey": "POHf0fxxZ-83gXUFqhaeH5sT",
                     *         "createdAt": "2027-01-15T19:00:27.000Z",
                     *         "rules": {
                     *           "variant": "classic",
                     *           "odds": "3-4-5",
                     *           "field2": 2,
                     *           "field12": 3,
                     *           "commission": "upFront",
                     *           "hardwaysOnComeOut": false,
                     *           "minBet": 1,
                     *           "maxBet": 1000000000,
                     *           "betSeconds": 0
                     *         },
                     *         "seats": [
                     *           {
                     *             "playerId": "plr_01mcdbh3w07dt6h2112s231m5f",
                     *             "name": "Ana",
                     *             "status": "seated",
                     *             "net": -10
                     *           },
                     *           {
                     *             "playerId": "plr_01mcdbh4v8xzgkkte139zaax73",
                     *             "name": "Ben",
                     *             "status": "left",
                     *             "net": 0
                     *           }
                     *         ],
                     *         "point": null,
                     *         "shooterId": "plr_01mcdbh3w07dt6h2112s231m5f",
                     *         "rollCount": 6,
                     *         "rollableAt": "2027-01-15T19:00:28.000Z",
                     *         "lastRoll": {
                     *           "dice": [
                     *             3,
                     *             4
                     *           ],
                     *           "total": 7,
                     *           "outcome": "sevenOut"
                     *         },
                     *         "bets": []
                     *       },
                     *       "events": [
                     *         {
                     *           "seq": 12,
                     *           "at": "2027-01-15T19:00:46.000Z",
                     *           "type": "left",
                     *           "playerId": "plr_01mcdbh4v8xzgkkte139zaax73",
                     *           "reason": "quit",
                     *           "text": "Ben left the game."
                     *         }
                     *       ],
                     *       "account": {
                     *         "id": "acc_01mcdbjdvr5n83j8fc3dyqh420",
                     *         "playerId": "plr_01mcdbh4v8xzgkkte139zaax73",
                     *         "balance": 1000,
                     *         "inPlay": 0,
                     *         "version": 1,
                     *         "createdAt": "2027-01-15T19:00:43.000Z"
                     *       }
                     *     }
                     */
                    "application/json": components["schemas"]["CrapsAction"];
                    /**
                     * @example Ben left the game.
                     *     Balance: 1000 coins.
                     */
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
                "application/json": components["schemas"]["CrapsActionFields"];
            };
        };
        responses: {
            /** @description The game after the action, the events that it made, and the acting seat's account. With `Accept: text/plain`, its story. */
            200: {
                headers: {
                    /** @description This is a stored answer. */
                    "Idempotent-Replayed"?: "true";
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "game": {
                     *         "id": "gam_01mcdbhy7rp70cc5bqv6vc1jes",
                     *         "type": "craps",
                     *         "name": null,
                     *         "externalId": null,
                     *         "status": "ended",
                     *         "endReason": "quit",
                     *         "version": 13,
                     *         "hostId": "plr_01mcdbh3w07dt6h2112s231m5f",
                     *         "visibility": "private",
                     *         "maxSeats": 14,
                     *         "turnSeconds": 120,
                     *         "deadline": null,
                     *         "commitment": "d7bc7ef112f86285fc1577d7f3a4e9766d81b84cf339a0764b91320791a1d226",
                     *         "loaded": false,
                     *         "inviteCode": "WNQ2E5ZS93",
                     *         "watchKey": "POHf0fxxZ-83gXUFqhaeH5sT",
                     *         "createdAt": "2027-01-15T19:00:27.000Z",
                     *         "rules": {
                     *           "variant": "classic",
                     *           "odds": "3-4-5",
                     *           "field2": 2,
                     *           "field12": 3,
                     *           "commission": "upFront",
                     *           "hardwaysOnComeOut": false,
                     *           "minBet": 1,
                     *           "maxBet": 1000000000,
                     *           "betSeconds": 0
                     *         },
                     *         "seats": [
                     *           {
                     *             "playerId": "plr_01mcdbh3w07dt6h2112s231m5f",
                     *             "name": "Ana",
                     *             "status": "seated",
                     *             "net": -10
                     *           },
                     *           {
                     *             "playerId": "plr_01mcdbh4v8xzgkkte139zaax73",
                     *             "name": "Ben",
                     *             "status": "left",
                     *             "net": 0
                     *           }
                     *         ],
                     *         "point": null,
                     *         "shooterId": "plr_01mcdbh3w07dt6h2112s231m5f",
                     *         "rollCount": 6,
                     *         "rollableAt": "2027-01-15T19:00:28.000Z",
                     *         "lastRoll": {
                     *           "dice": [
                     *             3,
                     *             4
                     *           ],
                     *           "total": 7,
                     *           "outcome": "sevenOut"
                     *         },
                     *         "bets": []
                     *       },
                     *       "events": [
                     *         {
                     *           "seq": 13,
                     *           "at": "2027-01-15T19:00:48.000Z",
                     *           "type": "ended",
                     *           "reason": "quit",
                     *           "text": "The game is over."
                     *         }
                     *       ],
                     *       "account": {
                     *         "id": "acc_01mcdbhx8gezbmqxjeff9w8zjt",
                     *         "playerId": "plr_01mcdbh3w07dt6h2112s231m5f",
                     *         "balance": 1005,
                     *         "inPlay": 0,
                     *         "version": 7,
                     *         "createdAt": "2027-01-15T19:00:26.000Z"
                     *       }
                     *     }
                     */
                    "application/json": components["schemas"]["CrapsAction"];
                    /**
                     * @example The game is over.
                     *     Balance: 1005 coins.
                     */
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
            /** @description Oldest first. With `Accept: text/plain`, the story: all of it, unless you set a `limit`. */
            200: {
                headers: {
                    /** @description Send it back as If-None-Match when you poll. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "data": [
                     *         {
                     *           "seq": 1,
                     *           "at": "2027-01-15T19:00:27.000Z",
                     *           "type": "created",
                     *           "gameId": "gam_01mcdbhy7rp70cc5bqv6vc1jes",
                     *           "commitment": "408119d0006b42c36faf261820e545ca9a90a485070cfa29c9030978b38699a9",
                     *           "loaded": false,
                     *           "text": "The game was created."
                     *         },
                     *         {
                     *           "seq": 2,
                     *           "at": "2027-01-15T19:00:27.000Z",
                     *           "type": "joined",
                     *           "playerId": "plr_01mcdbh3w07dt6h2112s231m5f",
                     *           "text": "Ana joined the game."
                     *         },
                     *         {
                     *           "seq": 3,
                     *           "at": "2027-01-15T19:00:28.000Z",
                     *           "type": "betPlaced",
                     *           "bet": {
                     *             "id": "bet_1",
                     *             "playerId": "plr_01mcdbh3w07dt6h2112s231m5f",
                     *             "type": "pass",
                     *             "number": null,
                     *             "faces": null,
                     *             "amount": 10,
                     *             "commission": 0,
                     *             "call": null,
                     *             "progress": null,
                     *             "needs": null,
                     *             "working": true,
                     *             "worksOnComeOut": true,
                     *             "toWin": 10,
                     *             "removable": true,
                     *             "name": "Pass",
                     *             "group": "Line bets",
                     *             "description": "Wins on a come-out natural, or if the point is rolled again before a 7.",
                     *             "callable": false
                     *           },
                     *           "text": "Ana bet 10 coins on pass."
                     *         },
                     *         {
                     *           "seq": 4,
                     *           "at": "2027-01-15T19:00:28.000Z",
                     *           "type": "drawn",
                     *           "draw": 1,
                     *           "sides": 6,
                     *           "serverSeed": "06f39ae6ba36fc26b6322bbc2bf85875eef9279d9f20b7affd391c4451c7bdb2",
                     *           "clientSeeds": [],
                     *           "nextCommitment": "d7bc7ef112f86285fc1577d7f3a4e9766d81b84cf339a0764b91320791a1d226",
                     *           "text": "The seed of draw 1 was revealed."
                     *         },
                     *         {
                     *           "seq": 5,
                     *           "at": "2027-01-15T19:00:28.000Z",
                     *           "type": "rolled",
                     *           "playerId": "plr_01mcdbh3w07dt6h2112s231m5f",
                     *           "dice": [
                     *             6,
                     *             4
                     *           ],
                     *           "total": 10,
                     *           "outcome": "pointSet",
                     *           "point": 10,
                     *           "nextShooterId": "plr_01mcdbh3w07dt6h2112s231m5f",
                     *           "moves": [],
                     *           "settlements": [],
                     *           "text": "Ana rolled 6 + 4 = 10. The point is 10."
                     *         }
                     *       ],
                     *       "nextCursor": "WyJldmVudHMiLDVd"
                     *     }
                     */
                    "application/json": components["schemas"]["CrapsEventPage"];
                    /**
                     * @example The game was created.
                     *     Ana joined the game.
                     *     Ana bet 10 coins on pass.
                     *     Ana rolled 6 + 4 = 10. The point is 10.
                     *     The story goes on: read it with after=5.
                     */
                    "text/plain": string;
                };
            };
            /** @description It is unchanged since that ETag. */
            304: {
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
                    /**
                     * @example {
                     *       "id": "1",
                     *       "data": {
                     *         "seq": 1,
                     *         "at": "2027-01-15T19:00:27.000Z",
                     *         "type": "created",
                     *         "gameId": "gam_01mcdbhy7rp70cc5bqv6vc1jes",
                     *         "commitment": "408119d0006b42c36faf261820e545ca9a90a485070cfa29c9030978b38699a9",
                     *         "loaded": false,
                     *         "text": "The game was created."
                     *       }
                     *     }
                     */
                    "text/event-stream": components["schemas"]["CrapsStreamMessage"];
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
    streamAllGames: {
        parameters: {
            query?: {
                /** @description Only the games of this group of your players. */
                group?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Each event once, with its `gameId` and `gameType`. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "data": {
                     *         "seq": 1,
                     *         "at": "2027-01-15T19:01:19.000Z",
                     *         "type": "created",
                     *         "gameId": "gam_01mcdbkh0r7n6qf89j002x57k3",
                     *         "commitment": "c5e0216cd175e1bfc9a3cb6c271a2780613e00e2cb4e39802db07ec378247e95",
                     *         "loaded": false,
                     *         "text": "The game was created.",
                     *         "gameType": "craps"
                     *       }
                     *     }
                     */
                    "text/event-stream": components["schemas"]["StreamMessage"];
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
                    /** @description Send it back as If-None-Match when you poll. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "data": [
                     *         {
                     *           "id": "acc_01mcdbhx8gezbmqxjeff9w8zjt",
                     *           "playerId": "plr_01mcdbh3w07dt6h2112s231m5f",
                     *           "balance": 1005,
                     *           "inPlay": 0,
                     *           "version": 7,
                     *           "createdAt": "2027-01-15T19:00:26.000Z"
                     *         }
                     *       ],
                     *       "nextCursor": null
                     *     }
                     */
                    "application/json": components["schemas"]["AccountPage"];
                };
            };
            /** @description It is unchanged since that ETag. */
            304: {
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
                    /**
                     * @example {
                     *       "id": "acc_01mcdbjvh8fetc22fmz9rnfc77",
                     *       "playerId": "plr_01mcdbjtj07zzeppnef4m3gwe4",
                     *       "balance": 500,
                     *       "inPlay": 0,
                     *       "version": 1,
                     *       "createdAt": "2027-01-15T19:00:57.000Z"
                     *     }
                     */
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
                /** @description An account's id, or `me` for the one that your games use. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The account. */
            200: {
                headers: {
                    /** @description Send it back as If-None-Match when you poll. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "acc_01mcdbhx8gezbmqxjeff9w8zjt",
                     *       "playerId": "plr_01mcdbh3w07dt6h2112s231m5f",
                     *       "balance": 1005,
                     *       "inPlay": 0,
                     *       "version": 7,
                     *       "createdAt": "2027-01-15T19:00:26.000Z"
                     *     }
                     */
                    "application/json": components["schemas"]["Account"];
                };
            };
            /** @description It is unchanged since that ETag. */
            304: {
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
                /** @description An account's id, or `me` for the one that your games use. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One entry for each action that moved its coins, newest first. With `Accept: text/csv`, the whole ledger. */
            200: {
                headers: {
                    /** @description Send it back as If-None-Match when you poll. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "data": [
                     *         {
                     *           "seq": 7,
                     *           "at": "2027-01-15T19:00:37.000Z",
                     *           "kind": "game",
                     *           "gameId": "gam_01mcdbhx8gezbmqxjeff9w8zjs",
                     *           "note": null,
                     *           "balanceChange": 10,
                     *           "inPlayChange": -5,
                     *           "balance": 1005,
                     *           "inPlay": 0,
                     *           "otherAccountId": null
                     *         },
                     *         {
                     *           "seq": 6,
                     *           "at": "2027-01-15T19:00:35.000Z",
                     *           "kind": "game",
                     *           "gameId": "gam_01mcdbhx8gezbmqxjeff9w8zjs",
                     *           "note": null,
                     *           "balanceChange": 18,
                     *           "inPlayChange": -18,
                     *           "balance": 995,
                     *           "inPlay": 5,
                     *           "otherAccountId": null
                     *         },
                     *         {
                     *           "seq": 5,
                     *           "at": "2027-01-15T19:00:33.000Z",
                     *           "kind": "game",
                     *           "gameId": "gam_01mcdbhx8gezbmqxjeff9w8zjs",
                     *           "note": null,
                     *           "balanceChange": -6,
                     *           "inPlayChange": 6,
                     *           "balance": 977,
                     *           "inPlay": 23,
                     *           "otherAccountId": null
                     *         }
                     *       ],
                     *       "nextCursor": "WyJlbnRyaWVzIiw1XQ"
                     *     }
                     */
                    "application/json": components["schemas"]["EntryPage"];
                    /**
                     * @example seq,at,kind,gameId,note,balanceChange,inPlayChange,balance,inPlay,otherAccountId
                     *     7,2027-01-15T19:00:37.000Z,game,gam_01mcdbhx8gezbmqxjeff9w8zjs,,10,-5,1005,0,
                     *     6,2027-01-15T19:00:35.000Z,game,gam_01mcdbhx8gezbmqxjeff9w8zjs,,18,-18,995,5,
                     *     5,2027-01-15T19:00:33.000Z,game,gam_01mcdbhx8gezbmqxjeff9w8zjs,,-6,6,977,23,
                     *     4,2027-01-15T19:00:31.000Z,game,gam_01mcdbhx8gezbmqxjeff9w8zjs,,-17,17,983,17,
                     *     3,2027-01-15T19:00:29.000Z,game,gam_01mcdbhx8gezbmqxjeff9w8zjs,,10,0,1000,0,
                     *     2,2027-01-15T19:00:28.000Z,game,gam_01mcdbhy7rp70cc5bqv6vc1jes,,-10,0,990,0,
                     *     1,2027-01-15T19:00:26.000Z,opening,,,1000,0,1000,0,
                     */
                    "text/csv": string;
                };
            };
            /** @description It is unchanged since that ETag. */
            304: {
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
                /** @description An account's id, or `me` for the one that your games use. */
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
                    /**
                     * @example {
                     *       "id": "acc_01mcdbjvh8fetc22fmz9rnfc77",
                     *       "playerId": "plr_01mcdbjtj07zzeppnef4m3gwe4",
                     *       "balance": 600,
                     *       "inPlay": 0,
                     *       "version": 2,
                     *       "createdAt": "2027-01-15T19:00:57.000Z"
                     *     }
                     */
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
    transferCoins: {
        parameters: {
            query?: never;
            header?: {
                /** @description Up to 255 characters. For 24 hours, a repeat gets the first answer and changes nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @description An account's id, or `me` for the one that your games use. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewTransfer"];
            };
        };
        responses: {
            /** @description Both accounts, after the transfer. */
            200: {
                headers: {
                    /** @description This is a stored answer. */
                    "Idempotent-Replayed"?: "true";
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "from": {
                     *         "id": "acc_01mcdbjvh8fetc22fmz9rnfc77",
                     *         "playerId": "plr_01mcdbjtj07zzeppnef4m3gwe4",
                     *         "balance": 575,
                     *         "inPlay": 0,
                     *         "version": 3,
                     *         "createdAt": "2027-01-15T19:00:57.000Z"
                     *       },
                     *       "to": {
                     *         "id": "acc_01mcdbhx8gezbmqxjeff9w8zjt",
                     *         "playerId": "plr_01mcdbh3w07dt6h2112s231m5f",
                     *         "balance": 1030,
                     *         "inPlay": 0,
                     *         "version": 8,
                     *         "createdAt": "2027-01-15T19:00:26.000Z"
                     *       }
                     *     }
                     */
                    "application/json": components["schemas"]["Transfer"];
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
    getBeatThatLeaderboard: {
        parameters: {
            query?: {
                /** @description `all` ranks those who have played and have no manager. `managed` ranks all of yours. By default `all`, unless `group` or `season` says otherwise. */
                scope?: "all" | "managed";
                /** @description Only this group of your players, from rank 1. */
                group?: string;
                /** @description Only this player's row, with its true rank. It takes `me`. A managed player is only on `managed` boards. */
                playerId?: string;
                limit?: number;
                /** @description The nextCursor of the page before. */
                cursor?: string;
                /** @description Ranks those who played in this season, by what they scored in it. */
                season?: string;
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
                    /** @description Send it back as If-None-Match when you poll. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "data": [
                     *         {
                     *           "rank": 1,
                     *           "playerId": "plr_01mcdbh3w07dt6h2112s231m5f",
                     *           "name": "Ana",
                     *           "score": 1
                     *         }
                     *       ],
                     *       "nextCursor": null
                     *     }
                     */
                    "application/json": components["schemas"]["StandingPage"];
                    /**
                     * @example rank,playerId,name,score
                     *     1,plr_01mcdbh3w07dt6h2112s231m5f,Ana,1
                     */
                    "text/csv": string;
                };
            };
            /** @description It is unchanged since that ETag. */
            304: {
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
    getCrapsLeaderboard: {
        parameters: {
            query?: {
                /** @description `all` ranks those who have played and have no manager. `managed` ranks all of yours. By default `all`, unless `group` or `season` says otherwise. */
                scope?: "all" | "managed";
                /** @description Only this group of your players, from rank 1. */
                group?: string;
                /** @description Only this player's row, with its true rank. It takes `me`. A managed player is only on `managed` boards. */
                playerId?: string;
                limit?: number;
                /** @description The nextCursor of the page before. */
                cursor?: string;
                /** @description Ranks those who played in this season, by what they scored in it. */
                season?: string;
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
                    /** @description Send it back as If-None-Match when you poll. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "data": [
                     *         {
                     *           "rank": 1,
                     *           "playerId": "plr_01mcdbh3w07dt6h2112s231m5f",
                     *           "name": "Ana",
                     *           "score": -10
                     *         }
                     *       ],
                     *       "nextCursor": null
                     *     }
                     */
                    "application/json": components["schemas"]["StandingPage"];
                    /**
                     * @example rank,playerId,name,score
                     *     1,plr_01mcdbh3w07dt6h2112s231m5f,Ana,-10
                     */
                    "text/csv": string;
                };
            };
            /** @description It is unchanged since that ETag. */
            304: {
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
    getCoinLeaderboard: {
        parameters: {
            query?: {
                scope?: "managed";
                /** @description Only this group of your players, from rank 1. */
                group?: string;
                /** @description Only this player's row, with its true rank. It takes `me`. A managed player is only on `managed` boards. */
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
            /** @description Highest first. With `Accept: text/csv`, the whole list. */
            200: {
                headers: {
                    /** @description Send it back as If-None-Match when you poll. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "data": [
                     *         {
                     *           "rank": 1,
                     *           "playerId": "plr_01mcdbjtj07zzeppnef4m3gwe4",
                     *           "name": "Cleo",
                     *           "score": 575,
                     *           "externalId": "pupil-17",
                     *           "group": "Red table",
                     *           "stats": {
                     *             "beatThat": {
                     *               "rounds": 0,
                     *               "points": 0,
                     *               "arranged": 0,
                     *               "arrangedBest": 0
                     *             },
                     *             "craps": {
                     *               "wagered": 0,
                     *               "net": 0
                     *             }
                     *           }
                     *         }
                     *       ],
                     *       "nextCursor": null
                     *     }
                     */
                    "application/json": components["schemas"]["StandingPage"];
                    /**
                     * @example rank,playerId,name,score,externalId,group
                     *     1,plr_01mcdbjtj07zzeppnef4m3gwe4,Cleo,575,pupil-17,Red table
                     */
                    "text/csv": string;
                };
            };
            /** @description It is unchanged since that ETag. */
            304: {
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
    listSeasons: {
        parameters: {
            query?: {
                /** @description `managed` lists only yours, and `all` only the operator's. */
                scope?: "all" | "managed";
                /** @description Only your seasons for this group. */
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
            /** @description Newest first. */
            200: {
                headers: {
                    /** @description Send it back as If-None-Match when you poll. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "data": [
                     *         {
                     *           "id": "sea_01mcdbkg1g0xb34vfv51kegeet",
                     *           "name": "Week 1",
                     *           "scope": "managed",
                     *           "group": null,
                     *           "startedAt": "2027-01-15T19:01:18.000Z",
                     *           "endedAt": null
                     *         }
                     *       ],
                     *       "nextCursor": null
                     *     }
                     */
                    "application/json": components["schemas"]["SeasonPage"];
                };
            };
            /** @description It is unchanged since that ETag. */
            304: {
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
    startSeason: {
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
                "application/json": components["schemas"]["NewSeason"];
            };
        };
        responses: {
            /** @description The season. */
            201: {
                headers: {
                    /** @description Where it can be read. */
                    Location?: string;
                    /** @description This is a stored answer. */
                    "Idempotent-Replayed"?: "true";
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "sea_01mcdbkg1g0xb34vfv51kegeet",
                     *       "name": "Week 1",
                     *       "scope": "managed",
                     *       "group": null,
                     *       "startedAt": "2027-01-15T19:01:18.000Z",
                     *       "endedAt": null
                     *     }
                     */
                    "application/json": components["schemas"]["Season"];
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
    getSeason: {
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
            /** @description The season. */
            200: {
                headers: {
                    /** @description Send it back as If-None-Match when you poll. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "sea_01mcdbkg1g0xb34vfv51kegeet",
                     *       "name": "Week 1",
                     *       "scope": "managed",
                     *       "group": null,
                     *       "startedAt": "2027-01-15T19:01:18.000Z",
                     *       "endedAt": null
                     *     }
                     */
                    "application/json": components["schemas"]["Season"];
                };
            };
            /** @description It is unchanged since that ETag. */
            304: {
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
    endSeason: {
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
        requestBody?: never;
        responses: {
            /** @description The season. */
            200: {
                headers: {
                    /** @description This is a stored answer. */
                    "Idempotent-Replayed"?: "true";
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "sea_01mcdbkg1g0xb34vfv51kegeet",
                     *       "name": "Week 1",
                     *       "scope": "managed",
                     *       "group": null,
                     *       "startedAt": "2027-01-15T19:01:18.000Z",
                     *       "endedAt": "2027-01-15T19:01:22.000Z"
                     *     }
                     */
                    "application/json": components["schemas"]["Season"];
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
                    /** @description Send it back as If-None-Match when you poll. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "craps",
                     *       "gameId": "gam_01mcdbhy7rp70cc5bqv6vc1jes",
                     *       "name": null,
                     *       "status": "open",
                     *       "rules": {
                     *         "variant": "classic",
                     *         "odds": "3-4-5",
                     *         "field2": 2,
                     *         "field12": 3,
                     *         "commission": "upFront",
                     *         "hardwaysOnComeOut": false,
                     *         "minBet": 1,
                     *         "maxBet": 1000000000,
                     *         "betSeconds": 0
                     *       },
                     *       "turnSeconds": null,
                     *       "loaded": false
                     *     }
                     */
                    "application/json": components["schemas"]["Invite"];
                };
            };
            /** @description It is unchanged since that ETag. */
            304: {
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
                    /**
                     * @example {
                     *       "status": "ok"
                     *     }
                     */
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
                    /**
                     * @example {
                     *       "status": "ok"
                     *     }
                     */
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
                    /**
                     * @example # HELP dicehall_open_streams Event streams that are open.
                     *     # TYPE dicehall_open_streams gauge
                     *     dicehall_open_streams 1
                     *     # HELP dicehall_queue_depth Writes that wait for a commit.
                     *     # TYPE dicehall_queue_depth gauge
                     *     dicehall_queue_depth 0
                     */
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
