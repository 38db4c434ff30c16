/* CUDA programs often include this name too; the stand-in has one header for all of it. */
#include "cuda_runtime.h"
