/* The apps' canvas on the site. It records steps, which web/site/shared/painter.ts carries out. */
#ifndef WEB_HTML_CANVAS_H
#define WEB_HTML_CANVAS_H

#include "draw/color.h"

/* Starts a drawing. Use it only in a call made from `Wasm.record`. */
canvas html_canvas(void);

/* The theme that the page is shown in. */
const theme *html_theme(void);

#endif
