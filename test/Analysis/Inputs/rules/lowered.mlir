!m = memref<64x64xf16>

// ----- a launch with a guard
// expect: flops, bytes, len(ops) == 1000, 2*4*1000, 1
func.func @f(%x: memref<1000xf32>, %y: memref<1000xf32>) {
  %c1 = arith.constant 1 : index
  %c8 = arith.constant 8 : index
  %c128 = arith.constant 128 : index
  %n = arith.constant 1000 : index
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c8, %gy = %c1, %gz = %c1) threads(%tx, %ty, %tz) in (%sx = %c128, %sy = %c1, %sz = %c1) {
    %i = gpu.global_id x
    %in = arith.cmpi ult, %i, %n : index
    scf.if %in {
      %v = memref.load %x[%i] : memref<1000xf32>
      %e = math.exp %v : f32
      memref.store %e, %y[%i] : memref<1000xf32>
    }
    gpu.terminator
  }
  return
}

// ----- a grid-stride kernel, launched twice, with workgroup memory
// options: --bind=arg0.d0=100000000
// expect: flops, bytes, fused_bytes == 2 * 10**8, 2*8 * 10**8, 8 * 10**8
!shared = memref<256xf32, #gpu.address_space<workgroup>>
module attributes {gpu.container_module} {
  gpu.module @kernels {
    gpu.func @double(%x: memref<?xf32>) workgroup(%s: !shared) kernel {
      %c0 = arith.constant 0 : index
      %n = memref.dim %x, %c0 : memref<?xf32>
      %t = gpu.thread_id x
      %first = gpu.global_id x
      %blocks = gpu.grid_dim x
      %threads = gpu.block_dim x
      %step = arith.muli %blocks, %threads : index
      scf.for %i = %first to %n step %step {
        %v = memref.load %x[%i] : memref<?xf32>
        memref.store %v, %s[%t] : !shared
        gpu.barrier
        %w = memref.load %s[%t] : !shared
        %d = arith.addf %w, %w : f32
        memref.store %d, %x[%i] : memref<?xf32>
      }
      gpu.return
    }
  }
  func.func @f(%x: memref<?xf32>) {
    %c1 = arith.constant 1 : index
    %c132 = arith.constant 132 : index
    %c256 = arith.constant 256 : index
    affine.for %i = 0 to 2 {
      gpu.launch_func @kernels::@double blocks in (%c132, %c1, %c1) threads in (%c256, %c1, %c1) args(%x : memref<?xf32>)
    }
    return
  }
}

// ----- subgroup matrices
// expect: matrix, bytes == 2*64**3, 4*2*64*64
!a = !gpu.mma_matrix<16x16xf16, "AOp">
!b = !gpu.mma_matrix<16x16xf16, "BOp">
!c = !gpu.mma_matrix<16x16xf16, "COp">
func.func @f(%a: !m, %b: !m, %c: !m) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %c16 = arith.constant 16 : index
  %c32 = arith.constant 32 : index
  %c64 = arith.constant 64 : index
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c4, %gy = %c4, %gz = %c1) threads(%tx, %ty, %tz) in (%sx = %c32, %sy = %c1, %sz = %c1) {
    %i = arith.muli %by, %c16 : index
    %j = arith.muli %bx, %c16 : index
    %init = gpu.subgroup_mma_load_matrix %c[%i, %j] {leadDimension = 64 : index} : !m -> !c
    %sum = scf.for %k = %c0 to %c64 step %c16 iter_args(%acc = %init) -> !c {
      %p = gpu.subgroup_mma_load_matrix %a[%i, %k] {leadDimension = 64 : index} : !m -> !a
      %q = gpu.subgroup_mma_load_matrix %b[%k, %j] {leadDimension = 64 : index} : !m -> !b
      %r = gpu.subgroup_mma_compute %p, %q, %acc : !a, !b -> !c
      scf.yield %r : !c
    }
    gpu.subgroup_mma_store_matrix %sum, %c[%i, %j] {leadDimension = 64 : index} : !c, !m
    gpu.terminator
  }
  return
}

// ----- mma.sync, once for each warp
// expect: matrix, types == 3*4 * 2*16*8*16, ["f16"]
func.func @f(%a: vector<4x2xf16>, %b: vector<2x2xf16>, %c: vector<2x2xf32>) {
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %c128 = arith.constant 128 : index
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c3, %gy = %c1, %gz = %c1) threads(%tx, %ty, %tz) in (%sx = %c128, %sy = %c1, %sz = %c1) {
    %d = nvgpu.mma.sync(%a, %b, %c) {mmaShape = [16, 8, 16]} : (vector<4x2xf16>, vector<2x2xf16>, vector<2x2xf32>) -> vector<2x2xf32>
    gpu.terminator
  }
  return
}

// ----- mfma for each wave of 64, and wmma for each of 32
// expect: matrix == 2 * 2*32*32*8 + 4 * 2*16*16*16
func.func @f(%a: vector<4xf16>, %c: vector<16xf32>, %p: vector<16xf16>, %q: vector<8xf32>) {
  %c1 = arith.constant 1 : index
  %c128 = arith.constant 128 : index
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1) threads(%tx, %ty, %tz) in (%sx = %c128, %sy = %c1, %sz = %c1) {
    %d = amdgpu.mfma 32x32x8 %a * %a + %c blgp = none : vector<4xf16>, vector<4xf16>, vector<16xf32>
    %e = amdgpu.wmma 16x16x16 %p * %p + %q : vector<16xf16>, vector<16xf16>, vector<8xf32>
    gpu.terminator
  }
  return
}

// ----- a matrix instruction outside a launch is a whole one
// expect: matrix == 2*16*8*16 + 2*32*32*8
func.func @f(%a: vector<4x2xf16>, %b: vector<2x2xf16>, %c: vector<2x2xf32>, %p: vector<4xf16>, %q: vector<16xf32>) {
  %d = nvgpu.mma.sync(%a, %b, %c) {mmaShape = [16, 8, 16]} : (vector<4x2xf16>, vector<2x2xf16>, vector<2x2xf32>) -> vector<2x2xf32>
  %e = amdgpu.mfma 32x32x8 %p * %p + %q blgp = none : vector<4xf16>, vector<4xf16>, vector<16xf32>
  return
}

// ----- a kernel that is never launched
// uncounted: never launched
gpu.module @kernels {
  gpu.func @f(%x: memref<8xf32>) kernel {
    %t = gpu.thread_id x
    %v = memref.load %x[%t] : memref<8xf32>
    gpu.return
  }
}

// ----- host copies are no DRAM traffic
// expect: bytes, host_link_bytes == 0, 2*64*64
func.func @f(%x: !m) {
  %d = gpu.alloc () : !m
  gpu.memcpy %d, %x : !m, !m
  return
}

// ----- transfers stop at the edge
// expect: flops, bytes == 2*16, 2*4*20
func.func @f(%x: memref<20xf32>, %y: memref<20xf32>, %pad: f32) {
  affine.for %i = 0 to 20 step 16 {
    %v = vector.transfer_read %x[%i], %pad : memref<20xf32>, vector<16xf32>
    %e = math.exp %v : vector<16xf32>
    vector.transfer_write %e, %y[%i] : vector<16xf32>, memref<20xf32>
  }
  return
}

// ----- loads, fma and a reduction
// expect: flops, bytes == 2*64 + 8, 4*64
func.func @f(%x: memref<64xf32>, %z: vector<8xf32>) -> f32 {
  %s = affine.for %i = 0 to 64 step 8 iter_args(%acc = %z) -> vector<8xf32> {
    %v = vector.load %x[%i] : memref<64xf32>, vector<8xf32>
    %n = vector.fma %v, %v, %acc : vector<8xf32>
    affine.yield %n : vector<8xf32>
  }
  %r = vector.reduction <add>, %s : vector<8xf32> into f32
  return %r : f32
}

// ----- a scalable vector
// uncounted: scalable
func.func @f(%v: vector<[4]xf32>) -> vector<[4]xf32> {
  %r = arith.addf %v, %v : vector<[4]xf32>
  return %r : vector<[4]xf32>
}

// ----- a sparse product, whose row lengths are loaded
// uncounted: trip count is not known
func.func @f(%rows: memref<9xindex>, %x: memref<100xf32>) {
  %c1 = arith.constant 1 : index
  affine.for %i = 0 to 8 {
    %from = affine.load %rows[%i] : memref<9xindex>
    %to = affine.load %rows[%i + 1] : memref<9xindex>
    scf.for %j = %from to %to step %c1 {
      %v = memref.load %x[%j] : memref<100xf32>
      %w = arith.addf %v, %v : f32
    }
  }
  return
}
