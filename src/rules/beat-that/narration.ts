import { inCoins } from "../coins.js";
import { listOf, narrateShared, type SharedEvent } from "../events.js";
import type { NameOf } from "../game.js";
import type { Aim } from "./numbers.js";
import { type BeatThatEvent, COMPUTER } from "./play.js";
import { COMPUTER_NAME } from "./view.js";

function withComputerName(playerName: NameOf): NameOf {
  return (playerId) => (playerId === COMPUTER ? COMPUTER_NAME : playerName(playerId));
}

function wanted({ goal, target }: Aim): string {
  return goal === "closest" ? `closest number to ${target}` : `${goal} number`;
}

export function narratePoints(scores: { playerId: string; points: number }[], playerName: NameOf): string {
  const nameOf = withComputerName(playerName);
  return `Points: ${scores.map(({ playerId, points }) => `${nameOf(playerId)} ${points}`).join(", ")}.`;
}

export function narrateBeatThat(event: BeatThatEvent | SharedEvent, playerName: NameOf): string {
  const nameOf = withComputerName(playerName);
  switch (event.type) {
    case "roundStarted":
      return `Round ${event.index}: make the ${wanted(event)}${event.stake > 0 ? `, for a stake of ${inCoins(event.stake)}` : ""}.`;
    case "rolled":
      if (event.byServer) return `The server rolled ${listOf(event.dice)} for ${nameOf(event.playerId)}.`;
      return `${nameOf(event.playerId)} rolled ${listOf(event.dice)}.`;
    case "arranged":
      if (event.byServer) return `The server made ${event.number} for ${nameOf(event.playerId)}.`;
      return `${nameOf(event.playerId)} made ${event.number}${event.number === event.best ? "" : `; the best was ${event.best}`}.`;
    case "roundEnded": {
      const isTie = event.winners.length > 1;
      const prize = event.prize > 0 ? ` and ${inCoins(event.prize)}${isTie ? " each" : ""}` : "";
      return `${listOf(event.winners.map(nameOf))} ${isTie ? "win" : "wins"} round ${event.index}${prize}. ${narratePoints(event.points, playerName)}`;
    }
    case "rulesChanged": {
      const { dice, sides, arrange } = event.rules;
      const arranged = arrange === "auto" ? "by the server" : "by hand";
      return `New rules: ${dice} ${dice === 1 ? "die" : "dice"} with ${sides} sides, ${wanted(event.rules)} wins, arranged ${arranged}.`;
    }
    default:
      return narrateShared(event, nameOf);
  }
}
