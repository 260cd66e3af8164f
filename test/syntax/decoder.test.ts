import assert from 'node:assert/strict';
import iconv from 'iconv-lite';
import { StreamDecoder } from '../../src/syntax/decoder';

const TEXT = 'size: 4\r\npuzzle: 表の問題\n１２・・\n';

function decode(bytes, pieceLength = bytes.length) {
  const decoder = new StreamDecoder();
  let text = '';
  for (let at = 0; at < bytes.length; at += pieceLength) {
    text += decoder.push(bytes.subarray(at, at + pieceLength));
  }
  return [text + decoder.end(), decoder.encoding, decoder.hasByteOrderMark];
}

describe('the decoder', () => {
  for (const [encoding, addBOM] of [
    ['utf-8', false],
    ['utf-8', true],
    ['utf-16le', true],
    ['utf-16be', true],
    ['shift_jis', false],
  ]) {
    it(`reads ${encoding}${addBOM ? ' with a byte order mark' : ''}, in pieces of any length`, () => {
      const bytes = iconv.encode(TEXT, encoding, { addBOM });
      for (let length = 1; length <= bytes.length; length++) {
        assert.deepEqual(decode(bytes, length), [TEXT, encoding, addBOM]);
      }
    });
  }

  it('names the line of bytes that it cannot read', () => {
    assert.throws(() => decode(Buffer.from('a\nb\ntitle: café \n', 'latin1')), {
      line: 3,
      fault: 'encoding',
    });
    assert.throws(() => decode(Buffer.from('size: 4', 'utf16le')), { line: 1, fault: 'nul' });
  });
});
