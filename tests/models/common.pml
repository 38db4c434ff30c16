/* What the models share. A worker is one process, and each of its accesses to shared memory is one step.
 * Work that no other worker can see is joined to a neighbouring step, and dead variables are zeroed, since
 * both save states. */

#define MIN(a, b) ((a) < (b) -> (a) : (b))

/* Spin reports a failed assertion by its text, which this makes the name of the property. */
#define PROPERTY hidden byte
#define CHECK(property, condition) property = (condition); assert(property)

/* A deadlock breaks this claim as well as a livelock does. */
bool ended;
ltl the_run_ends { <> ended }
