/* How the site's C and TypeScript call each other. Only numbers and addresses cross: the page reads
 * what an address points to with the methods of `Wasm` in web/site/shared/wasm.ts. */
#ifndef WEB_EXPORT_H
#define WEB_EXPORT_H

#include "draw/label.h"

/* Keeps a text for the page to read. The address holds until the next call. */
const char *web_reply(label text);

/* Opens a function that the page calls: `WEB_EXPORT(int, score)(void) { ... }`. */
#define WEB_EXPORT(type, name) __attribute__((export_name(#name))) type web_##name

/* Precedes the declaration of a function that the page provides. */
#define WEB_IMPORT(module, name) __attribute__((import_module(module), import_name(name)))

#endif
