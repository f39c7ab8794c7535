// Under the felt: the bets that have no place on it, and what each bet pays.
import type { JSX } from "preact";
import type { Schemas } from "../../client/index.js";
import { ArrowKeys } from "../input/arrow-keys.js";
import { BettingSpot } from "./betting-spot.js";
import { PRINTED } from "./layout.js";
import { keyOf } from "./spots.js";

interface Props {
  catalogue: Schemas["CatalogueRow"][];
}

export function MoreBets({ catalogue }: Props): JSX.Element {
  const others = catalogue.filter(({ type }) => !PRINTED.has(type));
  return (
    <details class="more-bets">
      <summary>More bets</summary>
      <ArrowKeys label="More bets">
        {[...new Set(others.map(({ group }) => group))].toReversed().map((title) => (
          <div role="group" aria-label={title}>
            <h2>{title}</h2>
            {others.map(
              (row) =>
                row.group === title && (
                  <BettingSpot key={keyOf(row)} type={row.type} number={row.number} faces={row.faces}>
                    {row.name}
                    <small>{row.description}</small>
                  </BettingSpot>
                ),
            )}
          </div>
        ))}
      </ArrowKeys>
    </details>
  );
}

export function Payouts({ catalogue }: Props): JSX.Element {
  return (
    <details class="payouts">
      <summary>What each bet pays</summary>
      <table>
        <thead>
          <tr>
            <th>Bet</th>
            <th>Pays</th>
            <th>House edge</th>
          </tr>
        </thead>
        <tbody>
          {catalogue.map((row) => (
            <tr key={keyOf(row)}>
              <td>
                {row.name}
                <small>{row.description}</small>
              </td>
              <td>{row.pays}</td>
              <td>{row.houseEdge.percent.toFixed(2)}%</td>
            </tr>
          ))}
        </tbody>
      </table>
    </details>
  );
}
