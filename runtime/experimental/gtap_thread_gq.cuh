#include "../gtap_thread_gq.cuh"
