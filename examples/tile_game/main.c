/* A small SDL2 game: point, click to fire, and press 1, 2 or 3 for the grenade, the homing arrow or
 * the shotgun. `tile_game --demo PICTURE.bmp` plays itself and saves its last frame. */
#include "draw.h"

typedef struct {
    Weapon weapon;
    ta_vec2 pointer;
    bool quit;
} Controls;

static void read_input(Game *game, Controls *controls) {
    SDL_Event event;
    while (SDL_PollEvent(&event)) {
        if (event.type == SDL_QUIT) controls->quit = true;
        if (event.type == SDL_MOUSEMOTION)
            controls->pointer = (ta_vec2){event.motion.x, event.motion.y};
        if (event.type == SDL_MOUSEBUTTONDOWN) game_fire(game, controls->weapon, controls->pointer);
        if (event.type != SDL_KEYDOWN) continue;
        SDL_Keycode key = event.key.keysym.sym;
        if (key >= SDLK_1 && key <= SDLK_3) controls->weapon = key - SDLK_1;
    }
}

/* Posts the events that a player would make, and returns whether there are more to come. */
static bool post_demo_input(int frame) {
    static const struct {
        int frame, key, x, y;
    } shots[] = {{0, SDLK_3, 300, 440},
                 {10, SDLK_1, 240, 150},
                 {20, SDLK_2, 640, 0},
                 {75, SDLK_1, 300, 130}};
    for (size_t i = 0; i < SDL_arraysize(shots); i++) {
        if (shots[i].frame != frame) continue;
        SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym.sym = shots[i].key}});
        SDL_PushEvent(&(SDL_Event){.motion = {SDL_MOUSEMOTION, .x = shots[i].x, .y = shots[i].y}});
        SDL_PushEvent(&(SDL_Event){.type = SDL_MOUSEBUTTONDOWN});
    }
    return frame < 130;
}

static bool save_picture(SDL_Renderer *renderer, const char *path) {
    SDL_Surface *picture =
        SDL_CreateRGBSurfaceWithFormat(0, WIDTH, HEIGHT, 24, SDL_PIXELFORMAT_BGR24);
    bool saved = picture &&
                 SDL_RenderReadPixels(renderer, NULL, SDL_PIXELFORMAT_BGR24, picture->pixels,
                                      picture->pitch) == 0 &&
                 SDL_SaveBMP(picture, path) == 0;
    SDL_FreeSurface(picture);
    return saved;
}

static int sdl_failure(void) {
    fprintf(stderr, "SDL: %s\n", SDL_GetError());
    return 1;
}

int main(int argc, char **argv) {
    bool demo = argc == 3 && SDL_strcmp(argv[1], "--demo") == 0;
    SDL_Window *window;
    SDL_Renderer *renderer;
    SDL_SetHint(SDL_HINT_RENDER_VSYNC, demo ? "0" : "1");
    if (SDL_CreateWindowAndRenderer(WIDTH, HEIGHT, 0, &window, &renderer)) return sdl_failure();
    SDL_SetWindowTitle(window, "Click to fire.  1: grenade   2: homing arrow   3: shotgun");

    Game game = {0};
    game_start(&game);
    Controls controls = {GRENADE, {240, 150}, false};
    ta_clock clock = ta_clock_start(ta_tick_hz(game.world));
    Uint64 before = SDL_GetPerformanceCounter();
    for (int frame = 0; !controls.quit; frame++) {
        Uint64 now = SDL_GetPerformanceCounter();
        double seconds = (double)(now - before) / (double)SDL_GetPerformanceFrequency();
        before = now;
        if (demo) controls.quit = !post_demo_input(frame);

        /* Input comes before the ticks, so a click fires from the world that was last previewed. */
        read_input(&game, &controls);
        for (int due = ta_clock_advance(&clock, demo ? 0.025 : seconds); due > 0; due--)
            game_tick(&game);
        draw_game(renderer, &game, controls.weapon, controls.pointer, ta_clock_alpha(&clock));
        if (demo && controls.quit && !save_picture(renderer, argv[2])) return sdl_failure();
        SDL_RenderPresent(renderer);
    }
    printf("%d tiles blasted; kills: %d by grenade, %d by arrow, %d by shotgun\n",
           game.tiles_blasted, game.kills[GRENADE], game.kills[ARROW], game.kills[SHOTGUN]);

    ta_world_destroy(game.world);
    SDL_DestroyRenderer(renderer);
    SDL_DestroyWindow(window);
    SDL_Quit();
    return 0;
}
