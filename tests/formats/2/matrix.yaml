devices: [cpu, gpu, ascend]
pass_env: [OPENBLAS_*]
memory_gb: 8

frameworks:
  paddle:
    python: "3.11"
    packages: [setuptools]
    companions: {visualdl: visualdl}
    gpu: {distribution: paddlepaddle-gpu, index: "${PADDLE_GPU_INDEX}"}
    releases:
      3.3.1: {as_of: 2026-03-31}

  sample:
    module: sample_core
    aliases: [example]
    earlier_distributions: [sample-gpu]
    without: [opencv-python]
    health: assert sample_core.ones(1)
    read_device: sample_core.device()
    backends:
      cpu: {select: sample_core.use("cpu"), reads_as: cpu, env: {SAMPLE_DEVICE: cpu}}
    releases:
      "1.0": {glibc: "2.28", wheel: "${SAMPLE_WHEEL}", gpu: {libraries: [cuda-driver, cuda-11-compiler]}}

libraries:
  cuda-driver: {conda: [cuda-driver-dev_linux-64], stands_in_for: libcuda.so.1}
  cuda-11-compiler:
    wheels: [nvidia-cuda-nvrtc-cu11==11.7.99]
    files: {bin/nvcc: "#!/bin/sh\necho 'Cuda compilation tools, release 11.6, V11.6.0'\n"}
    env: {CUDA_HOME: "{root}"}
