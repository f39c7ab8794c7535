import { type ComponentChildren, createContext, type JSX } from "preact";
import { useContext } from "preact/hooks";
import type { Schemas } from "../../client/index.js";
import { colourOf, figure, nameOf } from "../words.js";
import { Chip } from "./pieces.js";
import { keyOf, type Spot } from "./spots.js";

interface Felt {
  game: Schemas["CrapsGame"];
  catalogue: Schemas["CatalogueRow"][];
  /** What the server says that the player can add now. No other spot can be pressed. */
  choices: Schemas["Choice"][];
  place: (choice: Schemas["Choice"]) => void;
}

export const FeltContext = createContext<Felt | null>(null);

/** Only the field has the room for a payout that depends on the roll. */
function shortPayout({ type, pays, payouts, commissionPercent }: Schemas["CatalogueRow"]): string {
  const [only, another] = payouts;
  if (!only || another) return type === "field" ? pays : "varies";
  return `${only.win}:${only.per}${commissionPercent > 0 ? ` −${commissionPercent}%` : ""}`;
}

interface Props extends Spot {
  /** It is left out unless it has a bet or can take one. */
  optional?: boolean;
  children: ComponentChildren;
}

export function BettingSpot({ optional = false, children, ...spot }: Props): JSX.Element | null {
  const felt = useContext(FeltContext);
  if (!felt) return null;
  const { game, place } = felt;
  const isHere = (other: Spot): boolean => keyOf(other) === keyOf(spot);
  const row = felt.catalogue.find(isHere);
  const choice = felt.choices.find(isHere);
  const bets = game.bets.filter(isHere);
  // A come bet that has travelled to a number has no row in the catalogue.
  const labels = row ?? bets[0];
  if (!labels || (optional && !choice && bets.length === 0)) return null;

  const pays = row && `pays ${row.pays}`;
  const stakes = bets.map(({ playerId, amount }) => `${nameOf(game, playerId)} has ${figure(amount)}`);
  return (
    <button
      type="button"
      class={`spot ${spot.type}`}
      title={row && `${row.name} ${pays}. ${row.description} House edge: ${row.houseEdge.percent.toFixed(2)}%.`}
      disabled={!choice}
      onClick={() => choice && place(choice)}
    >
      {/* The printing is short, and makes sense only by where it is on the felt. */}
      <span class="unseen">{[labels.name, pays, ...stakes].filter(Boolean).join(", ")}</span>
      <span class="print" aria-hidden="true">
        {children}
      </span>
      {row && <small aria-hidden="true">{shortPayout(row)}</small>}
      <span class="stakes" aria-hidden="true">
        {bets.map(({ id, playerId, amount, working }) => (
          <Chip key={id} amount={amount} colour={`${colourOf(game, playerId)} ${working ? "" : "off"}`} />
        ))}
      </span>
    </button>
  );
}
