import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";

/** Whether a seed is the one that a hash promised. `crypto.subtle` is withheld over plain HTTP. */
export function seedMatches(seed: string, hash: string): boolean {
  return bytesToHex(sha256(utf8ToBytes(seed))) === hash;
}
