#include "cli/plot/plot_file.h"

#include "cli/io/complain.h"
#include "cli/io/replace_file.h"
#include "cli/io/words.h"
#include "cli/plot/cairo_canvas.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { WIDTH = 1200, HEIGHT = 800 };
enum { PNG, SVG, PDF };

static int format_of(const char *path) {
    static const char *const ENDINGS[] = {[PNG] = ".png", [SVG] = ".svg", [PDF] = ".pdf", NULL};
    const char *dot = strrchr(path, '.');
    return dot ? find_word(ENDINGS, dot) : -1;
}

bool has_plot_ending(const char *path) { return format_of(path) >= 0; }

static cairo_status_t append(void *stream, const unsigned char *bytes, unsigned int size) {
    return fwrite(bytes, 1, size, stream) == size ? CAIRO_STATUS_SUCCESS : CAIRO_STATUS_NO_MEMORY;
}

static cairo_surface_t *create_surface(int format, FILE *stream) {
    if (format == SVG) return cairo_svg_surface_create_for_stream(append, stream, WIDTH, HEIGHT);
    if (format == PDF) return cairo_pdf_surface_create_for_stream(append, stream, WIDTH, HEIGHT);
    return cairo_image_surface_create(CAIRO_FORMAT_RGB24, WIDTH, HEIGHT);
}

static cairo_status_t render(int format, FILE *stream, plot_fn *draw, const void *subject) {
    cairo_surface_t *surface = create_surface(format, stream);
    cairo_canvas page = cairo_canvas_on(cairo_create(surface), WIDTH, HEIGHT);
    draw(&page.canvas, subject);
    cairo_status_t status = cairo_status(page.context);
    cairo_destroy(page.context);
    if (!status && format == PNG)
        status = cairo_surface_write_to_png_stream(surface, append, stream);
    cairo_surface_finish(surface);
    if (!status) status = cairo_surface_status(surface);
    cairo_surface_destroy(surface);
    return status;
}

bool save_plot(const char *path, plot_fn *draw, const void *subject) {
    char *bytes = NULL;
    size_t size = 0;
    FILE *stream = open_memstream(&bytes, &size);
    if (!stream) return succeeded(TA_ERROR_NO_MEMORY, "draw the plot");
    cairo_status_t status = render(format_of(path), stream, draw, subject);
    if (fclose(stream) != 0 || !bytes) status = CAIRO_STATUS_NO_MEMORY;
    int error = status ? 0 : replace_file(path, bytes, size);
    free(bytes);
    if (status) return FAIL("--plot: cannot draw %s: %s", path, cairo_status_to_string(status));
    return !error || FAIL("--plot: cannot write %s: %s", path, strerror(error));
}
