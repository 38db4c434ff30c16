#include "../gtap_thread_chaselev.cuh"
