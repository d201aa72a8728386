import assert from 'node:assert/strict';
import { createHash, createHmac } from 'node:crypto';
import { test } from 'node:test';
import { hmacSha256, sha256 } from '../../clients/web/dice/sha256.js';

const bytes = (length, salt) => Uint8Array.from({ length }, (_, i) => i * 167 + length * 13 + salt);
const hex = (digest) => Buffer.from(digest).toString('hex');

test("SHA-256 agrees with Node's at every length around the edges of blocks", () => {
  for (const length of [...Array(260).keys(), 100000]) {
    const message = bytes(length, 1);
    assert.equal(hex(sha256(message)), createHash('sha256').update(message).digest('hex'), `${length} bytes`);
  }
});

test("HMAC agrees with Node's for keys shorter and longer than a block", () => {
  for (const keyLength of [0, 1, 32, 63, 64, 65, 200]) {
    for (const length of [0, 1, 55, 56, 64, 150]) {
      const [key, message] = [bytes(keyLength, 2), bytes(length, 3)];
      assert.equal(hex(hmacSha256(key, message)), createHmac('sha256', key).update(message).digest('hex'));
    }
  }
});
