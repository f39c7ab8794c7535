// Compresses stored answers. One is kept for every roll with a key, and a lone one is about a kilobyte.
import { deflateRawSync, inflateRawSync } from "node:zlib";

/** Text that answers often hold, which then costs them two bytes a piece. Stored answers depend on it: never change it. */
const dictionary = Buffer.from(
  '"play":{"rules":{"dice":2,"sides":6,"goal":"highest","arrange":"auto","ties":"share","computer":true,"rounds":null,' +
    '"stake":0},"round":{"index":,"playerIds":["plr_0","computer"],"waiting":[],"turns":[{"playerId":"computer","dice":[' +
    '],"number":,"best":}],"toBeat":,"ahead":["plr_0"],"idle":[]},"points":{"computer":},"computerNet":0}},' +
    '{"id":"bet_","playerId":"plr_0","type":"pass","number":null,"faces":null,"amount":,"commission":0,"call":null,' +
    '"progress":null,"started":true}' +
    '{"v":2,"game":{"id":"gam_0","status":"open","endReason":null,"version":,"turnSeconds":null,"deadlineMs":null,' +
    '"commitment":"","draws":,"inviteCode":"","watchKey":"","hostId":"plr_0","hostManagerId":null,"externalId":null,' +
    '"seats":[{"playerId":"plr_0","managerId":null,"accountId":"acc_0","status":"seated","net":,"barred":false,' +
    '"joinedSeq":2}],"play":{"rules":{"variant":"classic","odds":"3-4-5","field2":2,"field12":3,"commission":"upFront",' +
    '"hardwaysOnComeOut":false,"minBet":1,"maxBet":1000000000,"betSeconds":0},"point":null,"rollCount":,"lastRoll":' +
    '{"dice":[],"total":,"outcome":"none"},"betCount":,"bets":[],"shooterId":"plr_0","rollableMs":}},' +
    '"nameRevisions":[0],"account":{"id":"acc_0","playerId":"plr_0","balance":,"inPlay":0,"version":,"createdMs":',
);

export function pack(lines: string[]): Uint8Array<ArrayBuffer> {
  return deflateRawSync(lines.join("\n"), { dictionary, level: 1 });
}

/** Also what format 1 packed, with no dictionary. */
export function unpack(bytes: Uint8Array): string[] {
  return inflateRawSync(bytes, { dictionary }).toString().split("\n");
}
