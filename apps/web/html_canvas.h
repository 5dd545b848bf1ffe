/* The apps' canvas, backed by an HTML canvas. web/site/shared/painter.ts is its other half. */
#ifndef WEB_HTML_CANVAS_H
#define WEB_HTML_CANVAS_H

#include "draw/color.h"

/* The canvas that the page is painting. Use it only in a call made from `Surface.paint`. */
canvas html_canvas(void);

/* The theme that the page is shown in. */
const theme *html_theme(void);

#endif
