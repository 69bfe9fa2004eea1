#include <ATen/ATen.h>
#include <c10/core/CPUAllocator.h>
