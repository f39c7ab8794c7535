import { inCoins } from "../coins.js";
import { narrateShared, type SharedEvent } from "../events.js";
import type { NameOf } from "../game.js";
import type { BetRecord, CrapsEvent, Rolled } from "./play.js";
import { spotName } from "./bets/spots.js";

function meaningOf({ outcome, point, playerId }: Rolled, nameOf: NameOf): string {
  switch (outcome) {
    case "natural":
      return "A natural!";
    case "craps":
      return "Craps!";
    case "pointSet":
      return `The point is ${point}.`;
    case "none":
      return `The game goes on: the point is still ${point}.`;
    case "pointMade":
      return `${nameOf(playerId)} makes the point!`;
    case "sevenOut":
      return "Seven out!";
  }
}

function resultOf(net: number): string {
  if (net === 0) return "breaks even";
  return net > 0 ? `wins ${inCoins(net)}` : `loses ${inCoins(-net)}`;
}

function narrateRoll(event: Rolled, nameOf: NameOf): string {
  const { playerId, nextShooterId, dice, total } = event;
  const nets = new Map<string, number>();
  for (const { playerId: owner, net } of event.settlements) nets.set(owner, (nets.get(owner) ?? 0) + net);
  const sum = `${dice.join(" + ")} = ${total}`;
  const roll = event.byServer
    ? `The server rolled ${sum} for ${nameOf(playerId)}`
    : `${nameOf(playerId)} rolled ${sum}`;
  let text = `${roll}. ${meaningOf(event, nameOf)}`;
  for (const [owner, net] of nets) text += ` ${nameOf(owner)} ${resultOf(net)}.`;
  return nextShooterId === playerId ? text : `${text} The dice pass to ${nameOf(nextShooterId)}.`;
}

function stakeOn(bet: BetRecord): string {
  return `${inCoins(bet.amount)} on ${spotName(bet)}${bet.call === null ? "" : `, called ${bet.call}`}`;
}

export function narrateCraps(event: CrapsEvent | SharedEvent, nameOf: NameOf): string {
  switch (event.type) {
    case "rolled":
      return narrateRoll(event, nameOf);
    case "betPlaced":
      return `${nameOf(event.bet.playerId)} bet ${stakeOn(event.bet)}.`;
    case "betChanged":
      return `${nameOf(event.bet.playerId)} now has ${stakeOn(event.bet)}.`;
    case "betRemoved":
      return `${nameOf(event.bet.playerId)} took back ${stakeOn(event.bet)}.`;
    default:
      return narrateShared(event, nameOf);
  }
}
