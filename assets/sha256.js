// SHA-256 (FIPS 180-4). Browsers offer their own only in secure contexts, and a server on a home
// network is not one.
/* exported sha256 */

/**
 * @param {string | Uint8Array} input Text is hashed as UTF-8.
 * @returns {string} Lower-case hex.
 */
const sha256 = (() => {
  const primes = [];
  for (let n = 2; primes.length < 64; n++) {
    if (primes.every((prime) => n % prime !== 0)) primes.push(n);
  }
  const fraction = (root) => ((root % 1) * 2 ** 32) >>> 0;
  const start = primes.slice(0, 8).map((prime) => fraction(Math.sqrt(prime)));
  const constants = primes.map((prime) => fraction(Math.cbrt(prime)));
  const rotate = (word, by) => (word >>> by) | (word << (32 - by));
  const encoder = new TextEncoder();
  const words = new Int32Array(64);

  return (input) => {
    const bytes = typeof input === "string" ? encoder.encode(input) : input;
    const padded = new Uint8Array(Math.ceil((bytes.length + 9) / 64) * 64);
    const view = new DataView(padded.buffer);
    padded.set(bytes);
    padded[bytes.length] = 0x80;
    view.setUint32(padded.length - 8, Math.floor(bytes.length / 2 ** 29));
    view.setUint32(padded.length - 4, bytes.length << 3);

    let state = start;
    for (let block = 0; block < padded.length; block += 64) {
      let [a, b, c, d, e, f, g, h] = state;
      for (let i = 0; i < 64; i++) {
        if (i < 16) {
          words[i] = view.getInt32(block + 4 * i);
        } else {
          const [x, y] = [words[i - 15], words[i - 2]];
          const mixed = (rotate(x, 7) ^ rotate(x, 18) ^ (x >>> 3)) + (rotate(y, 17) ^ rotate(y, 19) ^ (y >>> 10));
          words[i] = words[i - 16] + words[i - 7] + mixed;
        }
        const first = h + (rotate(e, 6) ^ rotate(e, 11) ^ rotate(e, 25)) + ((e & f) ^ (~e & g)) + constants[i] + words[i];
        const second = (rotate(a, 2) ^ rotate(a, 13) ^ rotate(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
        [a, b, c, d, e, f, g, h] = [(first + second) | 0, a, b, c, (d + first) | 0, e, f, g];
      }
      const before = state;
      state = [a, b, c, d, e, f, g, h].map((word, i) => (word + before[i]) >>> 0);
    }
    return state.map((word) => word.toString(16).padStart(8, "0")).join("");
  };
})();
