#include <ATen/ATen.h>
#include <paddle/extension.h>  // starts the runtime
#include <paddle/phi/core/dense_tensor.h>
