/* The tasks of join.pml. Task t returns BIT(t) plus its children's results.
 *
 *      plain        SIBLINGS       TAIL_SUMS
 *        1            1               1
 *       / \          /               / \
 *      2   3        2 > 3           2   3        a > b: a spawns b as its sibling.
 *      |  /|\       |  / \          |  / \
 *      7 4 5 6      7 4   5 > 6     7 4   5      In the plain tree, task 3 waits twice: for 4 and 5, and then for 6.
 *                                         |      Both settings together have the tree of SIBLINGS.
 *                                         6
 *
 * CHILDREN are what a turn spawns, and OFFSPRING all that must have completed before the next. */
#define TASKS 7

#define BIT(task) (1 << (task))
#define ALL_TASKS (BIT(TASKS + 1) - 2)

#if defined(SIBLINGS)
#define SIBLING(task) (task == 2 -> 3 : (task == 5 -> 6 : 0))
#define FIRST_CHILDREN(task) (task == 1 -> BIT(2) : (task == 2 -> BIT(7) : (task == 3 -> BIT(4) | BIT(5) : 0)))
#else
#define FIRST_CHILDREN(task) \
  (task == 1 -> BIT(2) | BIT(3) : (task == 2 -> BIT(7) : (task == 3 -> BIT(4) | BIT(5) : BELOW_5(task))))
#endif

#if defined(SIBLINGS) || defined(TAIL_SUMS)
#define BELOW_5(task) (task == 5 -> BIT(6) : 0)
#define CHILDREN(task, point) ((point) == 0 -> FIRST_CHILDREN(task) : 0)
#define LATER_OFFSPRING(task) (task == 3 -> BIT(6) : 0)
#else
#define BELOW_5(task) 0
#define CHILDREN(task, point) ((point) == 0 -> FIRST_CHILDREN(task) : (task == 3 && (point) == 1 -> BIT(6) : 0))
#define LATER_OFFSPRING(task) 0
#endif

#define OFFSPRING(task, point) (task == 1 -> ALL_TASKS - BIT(1) : CHILDREN(task, point) | LATER_OFFSPRING(task))
