/* What every page may ask of the module. */
#include "lab/parameter.h"
#include "web/export.h"
#include "web/html_canvas.h"

const char *web_reply(label text) {
    static label kept;
    kept = text;
    return kept.text;
}

WEB_EXPORT(const char *, status_message)(ta_status status) { return ta_status_message(status); }

WEB_EXPORT(color, series_color)(int index) { return html_theme()->series[index]; }
WEB_EXPORT(color, distinct_color)(int index) { return theme_distinct(html_theme(), index); }

WEB_EXPORT(const char *, parameter_name)(const parameter *limits) { return limits->name; }
WEB_EXPORT(float, parameter_least)(const parameter *limits) { return limits->least; }
WEB_EXPORT(float, parameter_most)(const parameter *limits) { return limits->most; }
