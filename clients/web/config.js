/** Null on a server. `arbiter export` writes its own version of this file, which names the archived event.
 * @type {{event: number} | null} */
export const archive = null;
