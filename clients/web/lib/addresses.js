/* Where teams are told to connect. */

/** @typedef {{port: number, public_bots: string | null, public_site: string | null}} Addresses Of GET /addresses. */

/** What the organiser has given, or else the server's own port on that host. An IPv6 host is in brackets.
 * @param {Addresses} addresses @param {string} host */
export function botAddress({ port, public_bots }, host) {
  const given = public_bots?.match(/^(tls:\/\/)?(.+):(\d+)$/);
  return given ? { host: given[2], port: Number(given[3]), tls: Boolean(given[1]) } : { host, port, tls: false };
}
