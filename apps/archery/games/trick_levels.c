#include "archery/games/trick_levels.h"

#include "archery/games/games.h"

/* The archer stands at x = 0, and y is up from the ground. To suit a phone, keep a level within
 * about 800 by 560. `archery-survey ID` tells whether three stars can be won, and how easily. */

#define WALL(left, bottom, right, top)                                  \
    THING_WALL, {((left) + (right)) / 2.0f, ((bottom) + (top)) / 2.0f}, \
        .half = {((right) - (left)) / 2.0f, ((top) - (bottom)) / 2.0f}
#define BUMPER(x1, y1, x2, y2)                                  \
    THING_BUMPER, {((x1) + (x2)) / 2.0f, ((y1) + (y2)) / 2.0f}, \
        .half = {((x2) - (x1)) / 2.0f, ((y2) - (y1)) / 2.0f}, .radius = 11
#define ORB(x, y, size) THING_BUMPER, {x, y}, .radius = (size)
#define TARGET(x, y) THING_DISC, {x, y}, .radius = 34
#define STAR(x, y) THING_STAR, {x, y}, .radius = 27
/* Follows any of those: how far it swings each way, in how many seconds, from how far round. */
#define MOVING(dx, dy, seconds, start) .sway = {{dx, dy}, seconds, start}

static const thing_def over_the_wall[] = {
    {WALL(320, 0, 356, 200)},
    {TARGET(620, 34)},
    {STAR(200, 240)},
    {STAR(480, 215)},
};
static const thing_def the_window[] = {
    {WALL(380, 0, 412, 190)}, {WALL(380, 290, 412, 460)}, {WALL(660, 0, 700, 150)},
    {TARGET(680, 184)},       {STAR(215, 210)},           {STAR(530, 250)},
};
static const thing_def the_well[] = {
    {WALL(400, 0, 428, 220)}, {WALL(560, 0, 588, 220)}, {TARGET(520, 34)},
    {STAR(150, 390)},         {STAR(400, 345)},
};
static const thing_def low_bridge[] = {
    {WALL(230, 175, 520, 210)}, {WALL(275, 210, 475, 245)}, {WALL(325, 245, 425, 280)},
    {WALL(360, 0, 392, 85)},    {TARGET(720, 34)},          {STAR(200, 122)},
    {STAR(560, 108)},
};
static const thing_def trampoline[] = {
    {BUMPER(340, 11, 500, 11)}, {WALL(520, 230, 548, 400)}, {WALL(548, 372, 740, 400)},
    {WALL(712, 0, 740, 372)},   {TARGET(678, 240)},         {STAR(215, 265)},
    {STAR(520, 135)},
};
static const thing_def bank_shot[] = {
    {WALL(420, 0, 448, 170)}, {WALL(420, 170, 600, 198)}, {BUMPER(730, 60, 730, 380)},
    {TARGET(560, 34)},        {STAR(300, 255)},           {STAR(690, 205)},
};
static const thing_def off_the_ceiling[] = {
    {BUMPER(340, 440, 540, 330)},
    {WALL(350, 0, 378, 220)},
    {WALL(520, 0, 548, 220)},
    {TARGET(450, 34)},
    {STAR(200, 250)},
    {STAR(432, 200)},
};
static const thing_def boomerang[] = {
    {WALL(150, 0, 178, 150)}, {WALL(150, 150, 255, 178)}, {TARGET(240, 34)},
    {STAR(160, 295)},         {STAR(295, 250)},
};
static const thing_def the_gate[] = {
    {WALL(400, 0, 432, 170)},
    {WALL(400, 310, 432, 480)},
    {WALL(366, 170, 394, 310), MOVING(0, 150, 5, 0)},
    {TARGET(700, 34)},
    {STAR(220, 200)},
    {STAR(560, 160)},
};
static const thing_def lead_it[] = {
    {WALL(330, 0, 362, 160)},
    {TARGET(680, 210), MOVING(0, 150, 6, 0)},
    {STAR(230, 215)},
    {STAR(450, 245)},
};
static const thing_def periscope[] = {
    {BUMPER(490, 30, 640, 180)}, {WALL(420, 200, 448, 520)}, {WALL(448, 492, 660, 520)},
    {TARGET(560, 440)},          {STAR(330, 160)},           {STAR(590, 280)},
};
static const thing_def behind_you[] = {
    {BUMPER(-170, 130, -170, 400)},
    {WALL(110, 0, 138, 300)},
    {TARGET(400, 34)},
    {STAR(-90, 195)},
    {STAR(110, 355)},
};
static const thing_def pinball[] = {
    {ORB(410, -50, 170)}, {ORB(420, 330, 36)}, {ORB(590, 360, 36)}, {WALL(680, 0, 716, 166)},
    {TARGET(698, 200)},   {STAR(230, 235)},    {STAR(520, 180)},
};
static const thing_def chimney[] = {
    {BUMPER(480, 11, 480, 290)},
    {BUMPER(620, 11, 620, 480)},
    {WALL(540, 110, 608, 134)},
    {TARGET(572, 34)},
    {STAR(320, 335)},
    {STAR(560, 230)},
};
static const thing_def stepping_stones[] = {
    {BUMPER(170, 11, 290, 11)}, {WALL(350, 0, 378, 100)},
    {BUMPER(440, 11, 600, 11)}, {WALL(620, 0, 648, 80)},
    {WALL(300, 260, 790, 288)}, {TARGET(750, 34)},
    {STAR(330, 115)},           {STAR(560, 80)},
};
static const thing_def the_ferry[] = {
    {BUMPER(300, 60, 450, 60), MOVING(110, 0, 6, 180)},
    {WALL(540, 270, 568, 440)},
    {WALL(680, 0, 716, 226)},
    {TARGET(698, 260)},
    {STAR(235, 280)},
    {STAR(535, 160)},
};
static const thing_def windmill[] = {
    {WALL(570, 190, 630, 250), MOVING(115, 115, 7, 0)},
    {WALL(570, 190, 630, 250), MOVING(115, 115, 7, 90)},
    {WALL(570, 190, 630, 250), MOVING(115, 115, 7, 180)},
    {WALL(570, 190, 630, 250), MOVING(115, 115, 7, 270)},
    {TARGET(600, 220)},
    {STAR(235, 205)},
    {STAR(410, 248)},
};
static const thing_def grand_tour[] = {
    {BUMPER(300, 11, 460, 11)},
    {WALL(390, 220, 418, 480)},
    {WALL(500, 0, 528, 110)},
    {WALL(500, 110, 620, 138)},
    {BUMPER(750, 40, 750, 380)},
    {TARGET(630, 40), MOVING(60, 0, 5, 0)},
    {STAR(165, 210)},
    {STAR(620, 195)},
};

#define LEVEL(things) things, LENGTH_OF(things)

const trick_level trick_levels[TRICK_LEVEL_COUNT] = {
    {{"over-the-wall", "Over the wall"},
     "Hit the target. Collect both stars with the same arrow.",
     0,
     WHOLE_FLIGHT,
     LEVEL(over_the_wall)},
    {{"the-window", "The window"}, "Thread the gap.", 0, WHOLE_FLIGHT, LEVEL(the_window)},
    {{"the-well", "The well"},
     "What goes up steeply comes down steeply.",
     0,
     WHOLE_FLIGHT,
     LEVEL(the_well)},
    {{"low-bridge", "Low bridge"}, "A hard draw flies flat.", -80, WHOLE_FLIGHT, LEVEL(low_bridge)},
    {{"trampoline", "Trampoline"},
     "Arrows bounce off anything pink.",
     0,
     WHOLE_FLIGHT,
     LEVEL(trampoline)},
    {{"bank-shot", "Bank shot"}, "The door is round the back.", 0, WHOLE_FLIGHT, LEVEL(bank_shot)},
    {{"off-the-ceiling", "Off the ceiling"},
     "Shoot up to go down.",
     0,
     WHOLE_FLIGHT,
     LEVEL(off_the_ceiling)},
    {{"boomerang", "Boomerang"},
     "A gale can bring an arrow back.",
     -300,
     WHOLE_FLIGHT,
     LEVEL(boomerang)},
    {{"the-gate", "The gate"},
     "The dots know where the gate will be. Let go when they get through.",
     0,
     WHOLE_FLIGHT,
     LEVEL(the_gate)},
    {{"lead-it", "Lead it"},
     "Line up the stars, then wait for the target to meet the dots.",
     60,
     WHOLE_FLIGHT,
     LEVEL(lead_it)},
    {{"periscope", "Periscope"},
     "From here the dots stop short. A slope turns a flat shot upwards.",
     0,
     100,
     LEVEL(periscope)},
    {{"behind-you", "Behind you"},
     "The bow bends backwards too: aim past 90°.",
     0,
     150,
     LEVEL(behind_you)},
    {{"pinball", "Pinball"},
     "A round bumper magnifies small changes. Drag slowly.",
     0,
     190,
     LEVEL(pinball)},
    {{"chimney", "The chimney"}, "Rattle it down, past the ledge.", 0, 180, LEVEL(chimney)},
    {{"stepping-stones", "Stepping stones"},
     "Two hops, with the wind behind you.",
     40,
     230,
     LEVEL(stepping_stones)},
    {{"the-ferry", "The ferry"}, "Bounce off it as it passes.", 0, 210, LEVEL(the_ferry)},
    {{"windmill", "Windmill"}, "Find the arc, then find the moment.", -120, 100, LEVEL(windmill)},
    {{"grand-tour", "Grand tour"},
     "Floor, wall, and a target on the move.",
     70,
     235,
     LEVEL(grand_tour)},
};
