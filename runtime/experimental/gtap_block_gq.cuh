#include "../gtap_block_gq.cuh"
