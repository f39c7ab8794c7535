// What the players think of doing. They act on what they last saw, so many of their moves are out of date on arrival.
// A move is a request with a `name`, and either `onAnswer`, which tells the auditor of its answer, or `isIllegal`.
import { BEAT_THAT, CRAPS, OPERATOR_KEY } from "../support/calls/http.js";

const GROUPS = [null, "north", "south"];
const OPEN_GAMES = 24;
const MAX_PLAYERS = 2000;
const POINTS = [4, 5, 6, 8, 9, 10];
const PLAIN_BETS = `pass pass pass dontPass come come dontCome passOdds dontPassOdds field field big6 big8 anySeven
  anyCraps two three eleven twelve crapsEleven horn world fire small tall all`.split(/\s+/u);
const NUMBERED_BETS = "put comeOdds putOdds dontComeOdds place place buy placeToLose lay hardway repeater".split(" ");

const post = (name, path, token, body, onAnswer?) => ({ name, method: "POST", path, token, body, onAnswer });

export class Crowd {
  #players = [];
  #ready = [];
  #newcomers = [];
  #games = [];

  constructor(
    readonly random,
    readonly auditor,
  ) {}

  moves(count) {
    const { random } = this;
    this.#players = [...this.auditor.players.values()].filter(({ isDeleted }) => !isDeleted);
    this.#ready = this.#players.filter(({ accounts }) => accounts.length > 0);
    this.#newcomers = this.#players.filter(({ accounts }) => accounts.length === 0);
    this.#games = [...this.auditor.openGames.values()];
    return Array.from({ length: count }, () => {
      if (this.#ready.length < 12 || random.oneIn(14)) return this.#housekeeping();
      if (random.oneIn(20)) return random.oneIn(3) ? this.#logIn() : this.#transfer();
      if (this.#games.length < OPEN_GAMES && random.oneIn(1 + this.#games.length)) return this.#startGame();
      const game = random.pick(this.#games);
      if (random.oneIn(16)) return { ...this.#illegal(game), isIllegal: true };
      return this.#withLogin(this.#act(game));
    });
  }

  /** A move that changes which seasons cover whom. It goes alone, so that the auditor knows what came before it. */
  seasonMove() {
    const { random, auditor } = this;
    const player = random.pick(this.#ready.filter(({ isDeleted }) => !isDeleted));
    if (!player) return undefined;
    const { id, token, managerId } = player;
    const group = random.pick(GROUPS);
    if (managerId !== null && random.oneIn(2)) {
      const onAnswer = () => (player.group = group);
      return { name: "regroup", method: "PATCH", path: `/v1/players/${id}`, token, body: { group }, onAnswer };
    }
    const open = random.pick(auditor.seasons.filter(({ isOpen }) => isOpen));
    if (open && random.oneIn(5))
      return post("end a season", `/v1/seasons/${open.id}/end`, open.token, {}, () => (open.isOpen = false));
    const by = managerId === null ? OPERATOR_KEY : token;
    const body = { name: "Week", group: managerId === null ? null : group };
    return post("start a season", "/v1/seasons", by, body, (season) => auditor.seasonStarted(season, managerId, by));
  }

  #transfer() {
    const { pick, oneIn } = this.random;
    const giver = pick(this.#ready);
    const isOperator = oneIn(4);
    const taker = pick(this.#ready.filter(({ token }) => isOperator || token === giver.token));
    const [from, to] = [pick(giver.accounts), pick(taker.accounts)];
    const body = { toAccountId: to.id, amount: pick([1, 40, from.balance || 1]) };
    const onAnswer = () => this.auditor.transferred(from, to, body.amount);
    return post(
      "transfer",
      `/v1/accounts/${from.id}/transfers`,
      isOperator ? OPERATOR_KEY : giver.token,
      body,
      onAnswer,
    );
  }

  #logIn() {
    const { token } = this.random.pick(this.#ready);
    const expiresIn = this.random.pick([2, 10, 200, 100_000]);
    const onAnswer = (login) => this.auditor.loggedIn(token, login, expiresIn);
    return { ...post("log in", "/v1/players/me/tokens", token, { expiresIn }, onAnswer), isUnkept: true };
  }

  /** Sometimes sends a move with an expiring token of the same player's. */
  #withLogin(move) {
    const login = this.auditor.logins.get(move.token);
    if (!login || !this.random.oneIn(3)) return move;
    if (login.expiresMs > this.auditor.server.nowMs) return { ...move, token: login.token, hasLogin: true };
    // Forgotten, because a clock that jumps back can find it deleted or not.
    this.auditor.logins.delete(move.token);
    this.auditor.count("expired tokens tried");
    return { ...move, name: "use an expired token", token: login.token, isIllegal: true };
  }

  #managerOf(player) {
    return this.auditor.players.get(player.managerId ?? player.id);
  }

  #housekeeping() {
    const { random, auditor } = this;
    const player = this.#newcomers.pop() ?? random.pick(this.#players);
    const name = random.text(6, "aeiklmnorst");
    const hasRoom =
      player?.accounts.length > 0 &&
      this.#players.length < MAX_PLAYERS &&
      random.oneIn(2 + Math.floor(this.#players.length / 6));
    if (!player || (hasRoom && random.oneIn(2))) {
      const onAnswer = (added) => auditor.playerAdded(added, added.token);
      return { ...post("sign up", "/v1/players", undefined, { name }, onAnswer), isUnkept: true };
    }
    const { id, token, accounts } = player;
    if (hasRoom)
      return post("add a player", "/v1/players", token, { name, managed: true }, (added) =>
        auditor.playerAdded(added, token),
      );
    if (accounts.length === 0 || (accounts.length < 3 && random.oneIn(4))) {
      const balance = random.pick([0, 15, 200, 1000, 5000, 1_000_000]);
      const onAnswer = (account) => auditor.accountOpened(account.id, id, balance);
      return post("open an account", "/v1/accounts", token, { playerId: id, balance }, onAnswer);
    }
    if (random.oneIn(8)) return { name: "rename", method: "PATCH", path: `/v1/players/${id}`, token, body: { name } };
    if (player.managerId !== null && random.oneIn(12))
      return {
        name: "delete",
        method: "DELETE",
        path: `/v1/players/${id}`,
        token,
        onAnswer: () => (player.isDeleted = true),
      };

    const account = random.pick(accounts);
    const amount = random.pick([-account.balance || 1, -50, 100, 700]);
    const by = player.managerId === null ? OPERATOR_KEY : token;
    const onAnswer = () => auditor.adjusted(account, amount);
    return post("adjust", `/v1/accounts/${account.id}/adjustments`, by, { amount, note: name }, onAnswer);
  }

  #seatFor({ id, accounts }) {
    return { playerId: id, ...(this.random.oneIn(2) && { accountId: this.random.pick(accounts).id }) };
  }

  #aim() {
    const goal = this.random.pick(["highest", "lowest", "closest"]);
    return goal === "closest" ? { goal, target: this.random.pick([5, 44, 350]) } : { goal };
  }

  #startGame() {
    const { pick, int, oneIn } = this.random;
    const host = this.#managerOf(pick(this.#ready));
    const household = this.#ready.filter(({ token }) => token === host.token);
    const players = household.slice(0, int(1, 3)).map((player) => this.#seatFor(player));
    const isCraps = !oneIn(3);
    const rules = isCraps
      ? {
          variant: pick(["classic", "classic", "crapless"]),
          commission: pick(["upFront", "onWin"]),
          field12: int(2, 3),
          minBet: pick([1, 1, 5]),
          betSeconds: pick([0, 0, 0, 3]),
        }
      : {
          dice: int(1, 3),
          sides: pick([int(2, 9), 10]),
          ...this.#aim(),
          points: pick([null, null, 2]),
          arrange: pick(["auto", "manual"]),
          ties: pick(["share", "reroll"]),
          computer: !oneIn(3),
          rounds: pick([null, 3, 12]),
          stake: pick([0, 7, 100]),
        };
    const body = {
      players,
      rules,
      maxSeats: int(3, 6),
      turnSeconds: pick([null, 5, 60]),
      visibility: pick(["public", "private"]),
    };
    const onAnswer = (view) => this.auditor.gameStarted(view, host, players);
    return post("start a game", isCraps ? CRAPS : BEAT_THAT, host.token, body, onAnswer);
  }

  #act(game) {
    const { random, auditor } = this;
    const { view } = game;
    const seated = view.seats.filter(({ playerId, status }) => status === "seated" && playerId !== "computer");
    const anyone = random.pick(seated)?.playerId ?? game.host.id;
    const [name, method, route, playerId, fields = {}] =
      this.#seating(game, anyone, seated) ??
      (view.type === "craps" ? this.#craps(view, anyone) : this.#beatThat(game, anyone));

    const { token } = auditor.players.get(playerId);
    const guards = {
      ...(random.oneIn(3) && { clientSeed: random.text(8, "abcxyz019_-") }),
      ...(random.oneIn(12) && { ifVersion: view.version }),
    };
    const move = { name, method, token, onAnswer: (answer) => auditor.acted(answer, fields.accountId) };
    if (method === "DELETE") return { ...move, path: `${game.path}${route}?${new URLSearchParams(guards).toString()}` };
    return { ...move, path: game.path + route, body: { ...fields, ...guards } };
  }

  #seating({ view, host }, anyone, seated) {
    const { oneIn, pick } = this.random;
    if (oneIn(seated.length < 3 ? 10 : 40)) {
      const former = this.auditor.players.get(pick(view.seats).playerId);
      const player = former && oneIn(3) ? former : pick(this.#ready);
      const { inviteCode } = view;
      return ["join", "POST", "/seats", player.id, { ...this.#seatFor(player), ...(inviteCode && { inviteCode }) }];
    }
    if (oneIn(70)) return ["leave", "DELETE", `/seats/${anyone}`, oneIn(3) ? host.id : anyone];
    return oneIn(150) ? ["end", "POST", "/end", host.id] : undefined;
  }

  #bet() {
    const { pick, int, oneIn } = this.random;
    const amount = oneIn(15) ? int(1, 20_000) : int(1, 40);
    if (oneIn(30)) return { type: "hop", faces: [int(1, 6), int(1, 6)], amount };
    if (oneIn(30)) return { type: "hornHigh", number: pick([2, 3, 11, 12]), amount };
    if (!oneIn(3)) return { type: pick(PLAIN_BETS), amount };
    return { type: pick(NUMBERED_BETS), number: pick(POINTS), amount, ...(oneIn(5) && { call: pick(["on", "off"]) }) };
  }

  #craps({ bets, shooterId, seats }, playerId) {
    const { pick, int, oneIn } = this.random;
    const bet = pick(bets);
    if (seats.length === 1 && bets.length === 0 && !oneIn(3))
      return ["wager", "POST", "/wagers", playerId, { amount: oneIn(40) ? 0 : int(1, 60) }];
    if (bet && oneIn(14)) return ["take a bet down", "DELETE", `/bets/${bet.id}`, bet.playerId];
    if (bet && oneIn(10)) {
      const change = oneIn(3) ? { call: pick(["on", "off", null]) } : { amount: int(1, 60) };
      return ["change a bet", "PATCH", `/bets/${bet.id}`, bet.playerId, change];
    }
    if (oneIn(2))
      return [
        "bet",
        "POST",
        "/bets",
        playerId,
        { playerId, bets: Array.from({ length: pick([1, 1, 3]) }, () => this.#bet()) },
      ];
    const roller = oneIn(10) ? playerId : (shooterId ?? playerId);
    return ["roll at craps", "POST", "/rolls", roller, oneIn(4) ? { playerId: roller, bets: [this.#bet()] } : {}];
  }

  #beatThat({ view: { round, seats }, host }, anyone) {
    const { int, oneIn } = this.random;
    const first = seats.find(({ playerId, status }) => status === "seated" && playerId !== "computer")?.playerId;
    const playerId = oneIn(10) ? anyone : (round?.turn?.playerId ?? first ?? anyone);
    if (oneIn(25)) return ["change the rules", "PATCH", "", host.id, { rules: { sides: int(2, 10), ...this.#aim() } }];
    if (round?.turn?.awaiting !== "arrangement" || oneIn(10))
      return oneIn(3)
        ? ["play a round", "POST", "/rounds", playerId]
        : ["roll at Beat That", "POST", "/rolls", playerId];
    const { dice } = round.turns.at(-1);
    const number = Number((oneIn(2) ? dice : dice.toReversed()).join(""));
    return ["arrange", "POST", "/arrangements", playerId, { number: oneIn(10) ? number + 1 : number }];
  }

  /** These must be refused whatever else happens. */
  #illegal({ path, host }) {
    const { pick } = this.random;
    const { id, token, accounts } = pick(this.#ready);
    const other = this.#ready.find((player) => player.token !== token && player.token !== host.token);
    const account = `/v1/accounts/${accounts[0].id}/adjustments`;
    const gift = { amount: 5, note: "Mine" };
    return pick([
      post("roll without a token", `${path}/rolls`, undefined, {}),
      post("roll at a version to come", `${path}/rolls`, host.token, { ifVersion: 1e9 }),
      post("end another's game", `${path}/end`, other?.token, {}),
      post("join as another", `${path}/seats`, other?.token, { playerId: id }),
      post("bet more than there is", `${path}/bets`, host.token, {
        bets: [
          { type: "field", amount: 1 },
          { type: "horn", amount: 1e9 },
        ],
      }),
      post("bet a negative amount", `${path}/bets`, host.token, { bets: [{ type: "field", amount: -5 }] }),
      post("adjust another's account", account, other?.token, gift),
      post("overdraw", account, OPERATOR_KEY, { ...gift, amount: -1e12 }),
      post("open above the cap", "/v1/accounts", token, { balance: 1_000_001 }),
    ]);
  }
}
