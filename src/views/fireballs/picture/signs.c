/* Fireballs as signs: an arrow, then with its mass, and then as a ball with a tail, "--(24)>". */
#include <inttypes.h>
#include <math.h>

#include "views/fireballs/picture/details.h"
#include "views/fireballs/step_words.h"

Phrase signs_short_number(int64_t number)
{
    static const char *const UNITS[] = {"", "k", "M", "G"};
    size_t unit = 0;
    for (; number >= 1000 && unit + 1 < COUNT_OF(UNITS); number /= 1000)
        unit++;
    if (unit > 0 && number >= 100 && unit + 1 < COUNT_OF(UNITS))
        return phrase_of(".%d%s", (int)(number / 100), UNITS[unit + 1]);
    return phrase_of("%" PRId64 "%s", number, UNITS[unit]);
}

static Pixel middle_of(const Canvas *canvas, Square square)
{
    return canvas_pixel(canvas, (Spot){square.row, square.column});
}

/* Marks go only where no fire is, and take the place of one another. */
static void write_on_floor(const Canvas *canvas, Pixel at, const char *sign, Ink ink)
{
    const Cell *cell =
        canvas_cell(canvas, max_int((int)floor(at.y / 2 - 0.01), 0), (int)floor(at.x - 0.25));
    if (cell && cell->upper < INK_FLAME && cell->lower < INK_FLAME && cell->front != INK_ASH)
        canvas_write(canvas, at, sign, ink, INK_NONE);
}

/* A dot for each row that a way crosses, or every other column, and an arrow where it ends. */
void signs_draw_ways(const Canvas *canvas)
{
    const Sight *sight = canvas->sight;
    const GridView *view = canvas->view;
    for (const Fireball *ball = sight->ways; ball < sight->ways + sight->way_count; ball++) {
        double to_a_square = direction_down(ball->direction) ? view->down : view->across / 2;
        int dots = (int)(flight_distance(ball, view->size) * fmax(to_a_square, 1));
        for (int i = 1; i < dots; i++)
            write_on_floor(canvas,
                           canvas_pixel(canvas, flight_spot(ball, view->size, (double)i / dots)),
                           paint_either("·", paint_colors() == 256 ? "." : ":"), INK_WAY);
    }
    for (const Fireball *ball = sight->ways; ball < sight->ways + sight->way_count; ball++) {
        Square landing = fireball_landing(ball, view->size, 1);
        /* A meeting has a mark of its own, and an arrow among others would seem to be theirs. */
        if (grid_crowd(sight->next, landing).count < 2 &&
            grid_crowd(sight->flight.before, landing).count == 0)
            write_on_floor(canvas, middle_of(canvas, landing),
                           view->detail >= DETAIL_BALL ? words_arrow(canvas->game, ball->direction)
                                                       : paint_either("•", ";"),
                           INK_WAY);
    }
}

static void draw_tail(void *context, const Spark *spark)
{
    enum { LONGEST = 4 };
    const Canvas *canvas = context;
    int way = spark->ball.direction;
    int length = min_int(flight_distance(&spark->ball, canvas->view->size), LONGEST);
    Pixel head = canvas_pixel(canvas, spark->at);
    double clear = direction_down(way) ? 0 : 2.5;
    for (int i = 1; spark->kind == SPARK_BALL && i <= length; i++)
        canvas_write(
            canvas,
            (Pixel){head.y - 2 * i * direction_down(way),
                    head.x - (clear + i * (direction_down(way) ? 2 : 1)) * direction_right(way)},
            (char[]){"|/=\\"[way % 4], 0}, canvas_flame(0.4), INK_NONE);
}

static Phrase text_of(const Canvas *canvas, const Spark *spark)
{
    Detail detail = canvas->view->detail;
    if (spark->kind >= SPARK_BURST)
        return phrase_of("%s", spark->kind == SPARK_FIZZLE ? "~"
                               : detail == DETAIL_ARROW    ? "*"
                               : detail == DETAIL_MASS     ? "***"
                                                           : "*(**)*");
    const char *sign = spark->kind == SPARK_HEAP ? "#"
                       : spark->kind == SPARK_PIECES
                           ? (spark->ball.direction % 2 ? "×" : "+")
                           : words_arrow(canvas->game, spark->ball.direction);
    Phrase mass = signs_short_number(spark->ball.mass);
    if (detail == DETAIL_ARROW)
        return phrase_of("%-*s", (int)strlen(sign) + (text_width(span_of(sign)) < 2), sign);
    if (detail == DETAIL_MASS)
        return phrase_of("%s%s", sign, mass.string);
    return spark->kind != SPARK_BALL || direction_right(spark->ball.direction) < 0
               ? phrase_of("%s(%s)", sign, mass.string)
               : phrase_of("(%s)%s", mass.string, sign);
}

static void draw_spark(void *context, const Spark *spark)
{
    static const double FLASH_ENDS = 0.55;
    const Canvas *canvas = context;
    Pixel at = canvas_pixel(canvas, spark->at);
    if (!canvas_cell(canvas, (int)(at.y / 2), (int)at.x) ||
        (spark->kind == SPARK_BURST && spark->age > FLASH_ENDS))
        return;
    Phrase text = text_of(canvas, spark);
    double heat = spark->kind == SPARK_BURST
                      ? 1.1 - spark->age / 2
                      : 0.1 + 0.62 * sight_weight(canvas->sight, spark->ball.mass);
    if (spark->kind == SPARK_FIZZLE)
        canvas_write(canvas, at, text.string, INK_ASH, INK_NONE);
    else if (canvas->sight->is_quiet)
        canvas_write(canvas, at, text.string, canvas_flame(0.3 + heat / 5), INK_NONE);
    else if (canvas->view->detail == DETAIL_MASS && paint_colors() == 256)
        canvas_write(canvas, at, text.string, canvas_flame(0.33 + heat * 0.7), INK_NONE);
    else
        canvas_write(canvas, at, text.string,
                     canvas_flame(heat) >= canvas_flame(0.5) ? INK_FACE : INK_EYE_WHITE,
                     canvas_flame(heat));
}

static void fill_square(const Canvas *canvas, Square square, Ink ink)
{
    const GridView *view = canvas->view;
    Pixel middle = middle_of(canvas, square);
    for (int y = (int)(middle.y - view->down); y < middle.y + view->down; y++) {
        for (int x = (int)(middle.x - view->across / 2); x < middle.x + view->across / 2; x++)
            canvas_dab(canvas, y, x, ink);
    }
}

/* Without a floor of its own colours, each square has a dot, and a meeting a sign. */
static void draw_floor(const Canvas *canvas)
{
    const GridView *view = canvas->view;
    const Sight *sight = canvas->sight;
    bool is_plain = paint_colors() < 256 || sight->is_quiet;
    for (int i = 0; i < view->rows * view->columns; i++) {
        Square square = {(uint16_t)((view->first.row + i / view->columns) % view->size),
                         (uint16_t)((view->first.column + i % view->columns) % view->size)};
        Crowd met = grid_crowd(sight->met, square);
        bool will_meet = grid_crowd(sight->next, square).count > 1;
        if (will_meet && !is_plain)
            fill_square(canvas, square, INK_MEETING_FLOOR);
        if (met.count > 1 && fireball_merge(met).mass == 0)
            canvas_write(canvas, middle_of(canvas, square), "~", INK_ASH, INK_NONE);
        else if (is_plain)
            canvas_write(canvas, middle_of(canvas, square), ".", INK_GRID, INK_NONE);
    }
}

static void draw_meeting_signs(const Canvas *canvas)
{
    size_t from = 0;
    for (Crowd met;
         paint_colors() < 256 && (met = grid_next_meeting(canvas->sight->next, &from)).count > 0;)
        write_on_floor(canvas, middle_of(canvas, met.balls->at),
                       canvas->view->detail == DETAIL_BALL ? ">!<" : "!", INK_MEETING);
}

/* Colour marks a square of one row, and brackets mark it wherever there is room or no colour. */
static void mark_square(const Canvas *canvas, Spot spot, Ink ink)
{
    const GridView *view = canvas->view;
    Pixel middle = canvas_pixel(canvas, spot);
    int row = max_int((int)floor(middle.y / 2 - 0.01), 0);
    int left = (int)lround(middle.x - view->across / 2);
    int right = left + (int)view->across - 1;
    for (int x = left; x <= right; x++) {
        Cell *cell = canvas_cell(canvas, row, x);
        if (!cell)
            continue;
        bool is_free =
            !cell->sign || cell->sign == ' ' || cell->front == INK_GRID || cell->front == INK_WAY;
        if (is_free && (x == left || x == right))
            cell->sign = x == right ? L']' : L'[';
        else if (view->detail == DETAIL_BALL)
            continue;
        *cell = (Cell){ink, ink, cell->sign, INK_FACE};
    }
}

/* While none are flying only the rows in view are visited, which in a close-up are few. */
static void visit_in_view(Canvas *canvas, SparkFunction *take)
{
    Flight flight = canvas->sight->flight;
    const GridView *view = canvas->view;
    if (flight.time > 0 && flight.time < 1) {
        flight_visit(flight, 1, take, canvas);
        return;
    }
    for (int i = 0; i < view->rows; i++) {
        Grid row = grid_row(flight.time < 1 ? flight.before : flight.landed,
                            (view->first.row + i) % view->size);
        flight_visit((Flight){&row, &row, flight.time}, 1, take, canvas);
    }
}

void signs_draw(const Canvas *canvas)
{
    const Sight *sight = canvas->sight;
    Canvas context = *canvas;
    Spot cursor = {sight->cursor.row, sight->cursor.column};
    draw_floor(canvas);
    signs_draw_ways(canvas);
    draw_meeting_signs(canvas);
    if (canvas->view->detail == DETAIL_BALL)
        visit_in_view(&context, draw_tail);
    visit_in_view(&context, draw_spark);
    if (!sight->is_quiet && !sight->is_moving)
        mark_square(canvas, cursor, INK_CHOSEN);
    for (const Mark *mark = sight->marks; mark < sight->marks + sight->mark_count; mark++) {
        Pixel at = canvas_pixel(canvas, mark->at);
        at.x += canvas->view->across / 2 - 0.5;
        canvas_write(canvas, at, (char[]){mark->sign, 0}, INK_FACE, INK_FOLLOWED);
    }
}
