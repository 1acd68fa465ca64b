/** The names of the site's files, each with a hash of its contents. `bundle.js` fills them in. */
declare const FILES: { rules: string; engine: string; worker: string };
