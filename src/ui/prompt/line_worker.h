/* The process that runs readline. It answers each order with one report, when it needs input. */
#ifndef SHMOBLE_UI_PROMPT_LINE_WORKER_H
#define SHMOBLE_UI_PROMPT_LINE_WORKER_H

/* Who shows the line: curses, from the reports, or readline itself on standard output. */
typedef enum { LINE_DRAWN, LINE_PRINTED } LineStyle;

/* An order is a packet's kind, with its text in the first part. */
typedef enum {
    ORDER_OPEN,   /* begin a line; any text joins the history first */
    ORDER_KEYS,   /* press these keys */
    ORDER_INSERT, /* insert the text, and leave the cursor `number` bytes short of its end */
    ORDER_ASK,    /* say whether the keys are bound */
    ORDER_REDRAW,
    ORDER_CANCEL,
} Order;

/* A report is a packet's kind too. The packet's number is the cursor's position. */
typedef enum { REPORT_CLOSED, REPORT_EDITING, REPORT_ENTERED, REPORT_END_OF_INPUT } Report;
enum { PART_TEXT, PART_LABEL, PART_NOTICE };
enum {
    FLAG_VI_INSERTING = 1,
    FLAG_BOUND = 2,
    FLAG_KEYS_LEFT = 4, /* the line has ended, but not the macro that ended it */
};

/* Serves the socket until it closes. Call in a fresh child, after `line_editor_start`. */
_Noreturn void line_worker_serve(int socket, LineStyle style);

#endif
