/** What a page itself refuses, without asking the server. The message is in the reader's language. */
export class InputError extends Error {}
