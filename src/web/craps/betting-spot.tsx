import { type ComponentChildren, createContext, type JSX } from "preact";
import { useContext } from "preact/hooks";
import type { Schemas } from "../../client/index.js";
import { colourOf } from "../game/colours.js";
import { useSession } from "../session.js";
import { figure, nameOf } from "../words.js";
import { Chip } from "./pieces.js";
import { keyOf, type Spot } from "./spots.js";
import type { Betting } from "./use-betting.js";

interface Felt extends Betting {
  game: Schemas["CrapsGame"];
  catalogue: Schemas["CatalogueRow"][];
}

export const FeltContext = createContext<Felt | null>(null);

/** Only the field has the room for a payout that depends on the roll. */
function shortPayout({ type, pays, payouts, commissionPercent }: Schemas["CatalogueRow"]): string {
  const [only, another] = payouts;
  if (!only || another) return type === "field" ? pays : "varies";
  return `${only.win}:${only.per}${commissionPercent > 0 ? ` −${commissionPercent}%` : ""}`;
}

/** The word on a bet's chip: that it is off, or that it is on only because it was called. */
export function tagOf({ working, call }: Schemas["Bet"]): "off" | "on" | undefined {
  return working ? (call ?? undefined) : "off";
}

function stakeInWords(game: Schemas["CrapsGame"], bet: Schemas["Bet"]): string {
  const commission = bet.commission > 0 && `plus ${figure(bet.commission)} commission`;
  return [`${nameOf(game, bet.playerId)} has ${figure(bet.amount)}`, commission, tagOf(bet)].filter(Boolean).join(" ");
}

interface Props extends Spot {
  /** Until it has a bet or can take one, it only keeps its place, so that the felt never shifts. */
  optional?: boolean;
  children: ComponentChildren;
}

export function BettingSpot({ optional = false, children, ...spot }: Props): JSX.Element | null {
  const { me } = useSession();
  const felt = useContext(FeltContext);
  if (!felt) return null;
  const { game } = felt;
  const isHere = (other: Spot): boolean => keyOf(other) === keyOf(spot);
  const isMine = ({ playerId }: Schemas["Bet"]): number => Number(playerId === me.id);
  const row = felt.catalogue.find(isHere);
  const canAdd = felt.choices.some(isHere);
  // The player's own chip lies on top.
  const bets = game.bets.filter(isHere).toSorted((one, other) => isMine(one) - isMine(other));
  const pending = felt.pending.filter(isHere).reduce((sum, { amount }) => sum + amount, 0);
  // A come bet that has travelled to a number has no row in the catalogue.
  const labels = row ?? bets[0];
  if (!labels && !optional) return null;
  if (!labels || (optional && !canAdd && bets.length === 0))
    return (
      <button key="vacant" type="button" class={`spot vacant ${spot.type}`} disabled aria-hidden="true">
        <span class="print">{children}</span>
        <span class="stakes" />
      </button>
    );

  const pays = row && `pays ${row.pays}`;
  const stakes = bets.map((bet) => stakeInWords(game, bet));
  const edge = row && `House edge: ${row.houseEdge.percent.toFixed(2)}%.`;
  return (
    <button
      type="button"
      class={`spot ${spot.type}`}
      title={[`${labels.name}${pays ? ` ${pays}` : ""}. ${labels.description}`, edge, ...stakes]
        .filter(Boolean)
        .join("\n")}
      // Each tap adds a chip, however quickly they come.
      data-meaning={labels.name}
      // It can still be pressed, to be told why it takes no bet now.
      aria-disabled={!canAdd}
      onClick={() => felt.place(spot, labels.name)}
    >
      {/* The printing is short, and makes sense only by where it is on the felt. */}
      <span class="unseen">
        {[labels.name, pays, ...stakes, pending > 0 && `${figure(pending)} pending`].filter(Boolean).join(", ")}
      </span>
      <span class="print" aria-hidden="true">
        {children}
      </span>
      {row && !optional && <small aria-hidden="true">{shortPayout(row)}</small>}
      <span class="stakes" aria-hidden="true">
        {bets.map((bet) => (
          <span key={bet.id}>
            <Chip amount={bet.amount} colour={colourOf(game, bet.playerId)} tag={tagOf(bet)} />
          </span>
        ))}
        {pending > 0 && <span class="chip pending">+{figure(pending)}</span>}
      </span>
    </button>
  );
}
