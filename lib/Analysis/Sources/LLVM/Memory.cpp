//===- Memory.cpp - Pointers, loads and stores ----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Sources/LLVM/Memory.h"

#include "Core/GenericOps.h"
#include "Core/Integers.h"
#include "Core/StackSlots.h"
#include "Core/Types.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/Interfaces/DataLayoutInterfaces.h"

using namespace mlir;
using namespace mlir::perf;
using Origin = Buffer::Origin;

namespace {
struct BaseAddresses : TracerExtension {
  DenseMap<const Buffer *, Expr> byBuffer;
  /// Those of buffers that overlap no other.
  DenseSet<const Atom *> distinct;
};

struct WrittenGlobals : TracerExtension {
  DenseMap<Operation *, DenseSet<StringRef>> byModule;
};
} // namespace

static int64_t getNumBytes(Operation *op, Type type) {
  return static_cast<int64_t>(
      DataLayout::closest(op).getTypeSize(type).getKnownMinValue());
}

/// The offset of field `index` of a struct.
static int64_t getFieldOffset(Operation *op, LLVM::LLVMStructType type,
                              size_t index) {
  DataLayout layout = DataLayout::closest(op);
  uint64_t offset = 0;
  for (auto [i, field] :
       llvm::enumerate(type.getBody().take_front(index + 1))) {
    if (!type.isPacked())
      offset = llvm::alignTo(offset, layout.getTypeABIAlignment(field));
    if (i < index)
      offset += layout.getTypeSize(field).getKnownMinValue();
  }
  return static_cast<int64_t>(offset);
}

std::optional<Expr>
perf::getElementOffset(Operation *op,
                       function_ref<std::optional<Expr>(Value)> getIndex) {
  auto gep = dyn_cast<LLVM::GEPOp>(op);
  if (!gep || isa<VectorType>(gep.getType()))
    return std::nullopt;
  Expr offset;
  Type type = gep.getElemType();
  for (auto [depth, item] : llvm::enumerate(gep.getIndices())) {
    auto constant = dyn_cast<IntegerAttr>(item);
    std::optional<Expr> index =
        constant ? Expr(constant.getInt()) : getIndex(cast<Value>(item));
    if (!index)
      return std::nullopt;
    if (auto record = dyn_cast<LLVM::LLVMStructType>(type);
        record && depth > 0) {
      offset += getFieldOffset(op, record, constant.getInt());
      type = record.getBody()[constant.getInt()];
      continue;
    }
    if (depth > 0)
      type = isa<VectorType>(type)
                 ? cast<VectorType>(type).getElementType()
                 : cast<LLVM::LLVMArrayType>(type).getElementType();
    offset += *index * getNumBytes(op, type);
  }
  return offset;
}

/// Records a read or write of `numBytes`, unless they are a stack slot's or a
/// small constant's.
static void access(Tracer &tracer, const Pointer &address, const Expr &numBytes,
                   bool isWrite) {
  Buffer *buffer = address.buffer;
  if (buffer->origin == Origin::Stack)
    return;
  ElementSet bytes = ElementSet::getWhole(numBytes);
  bytes.indices.front() += address.byteOffset;
  View view = View::getFlat(*buffer);
  if (isWrite)
    tracer.write(view, bytes);
  else
    tracer.read(view, bytes);
}

static void traceLoad(Tracer &tracer, LLVM::LoadOp op) {
  Pointer address = tracer.getPointer(op.getAddr());
  Known value = loadScalar(tracer, op, address, op.getType());
  if (!std::holds_alternative<std::monostate>(value))
    return tracer.set(op, value);
  // A stack slot that is not known may differ in each trip of each loop.
  if (op.getType().isInteger() && address.buffer->origin != Origin::Stack)
    tracer.set(op, tracer.createOpaque(op, address.byteOffset));
  if (isa<LLVM::LLVMPointerType>(op.getType()) &&
      address.buffer->origin != Origin::Stack)
    tracer.set(op, getArrayInTable(tracer, address));
  TraceMark begin = tracer.mark();
  access(tracer, address, getNumBytes(op, op.getType()), /*isWrite=*/false);
  tracer.endElementOp(op, begin, /*isVector=*/false);
}

static void traceStore(Tracer &tracer, LLVM::StoreOp op) {
  Pointer address = tracer.getPointer(op.getAddr());
  Type type = op.getValue().getType();
  int64_t numBytes = getNumBytes(op, type);
  if (address.buffer->origin != Origin::Stack)
    noteEscape(tracer.get(op.getValue()), Buffer::Escape::Output);
  writeSlot(tracer, address,
            {numBytes, tracer.get(op.getValue()), type, op, tracer.getNest()});
  TraceMark begin = tracer.mark();
  access(tracer, address, numBytes, /*isWrite=*/true);
  tracer.endElementOp(op, begin, /*isVector=*/false);
}

void perf::traceBlockWrite(Tracer &tracer, Operation *op) {
  Pointer target = tracer.getPointer(op->getOperand(0));
  Expr numBytes = tracer.getInteger(op->getOperand(2));
  std::optional<Pointer> source;
  if (!op->getOperand(1).getType().isInteger())
    source = tracer.getPointer(op->getOperand(1));
  if (target.buffer->origin == Origin::Stack) {
    Slot slot{numBytes.getConstant().value_or(0), {}, {}, op, tracer.getNest()};
    slot.isZeroed = !source && tracer.getInteger(op->getOperand(1)).isZero();
    if (source && source->buffer->data)
      slot.copyOf = source;
    return writeSlot(tracer, target, slot);
  }
  TraceMark begin = tracer.mark();
  if (source)
    access(tracer, *source, numBytes, /*isWrite=*/false);
  access(tracer, target, numBytes, /*isWrite=*/true);
  tracer.endKernel(op, begin);
}

/// The initial value of a constant, as an attribute.
static Attribute getInitializer(LLVM::GlobalOp global) {
  Block *body = global.getInitializerBlock();
  if (!body)
    return isa_and_present<LLVM::ZeroAttr>(global.getValueOrNull())
               ? UnitAttr::get(global.getContext())
               : global.getValueOrNull();
  // A struct, such as a complex number, is built one field at a time.
  SmallVector<Attribute> fields;
  Value value = body->back().getOperand(0);
  if (value.getDefiningOp<LLVM::ZeroOp>())
    return UnitAttr::get(global.getContext());
  for (; auto insert = value.getDefiningOp<LLVM::InsertValueOp>();
       value = insert.getContainer()) {
    auto field = insert.getValue().getDefiningOp<LLVM::ConstantOp>();
    if (!field || insert.getPosition().size() != 1 ||
        (!fields.empty() &&
         cast<TypedAttr>(fields.front()).getType() != field.getType()) ||
        !isa<TypedAttr>(field.getValue()))
      return nullptr;
    fields.insert(fields.begin(), field.getValue());
  }
  return ArrayAttr::get(global.getContext(), fields);
}

/// Whether `global` keeps its initial value, as `static double one = 1` does if
/// only BLAS routines get its address.
static bool isNeverWritten(Tracer &tracer, LLVM::GlobalOp global) {
  if (global.getConstant())
    return true;
  if (global.getLinkage() != LLVM::Linkage::Internal &&
      global.getLinkage() != LLVM::Linkage::Private)
    return false;
  auto [entry, isNew] =
      tracer.getExtension<WrittenGlobals>().byModule.try_emplace(
          global->getParentOp());
  DenseSet<StringRef> &written = entry->second;
  if (isNew)
    global->getParentOp()->walk([&](LLVM::AddressOfOp address) {
      if (!isOnlyReadThrough(tracer, address))
        written.insert(address.getGlobalName());
    });
  return !written.contains(global.getSymName());
}

static void traceAddressOf(Tracer &tracer, LLVM::AddressOfOp op) {
  auto global = dyn_cast_if_present<LLVM::GlobalOp>(
      tracer.symbols.lookUp(op, op.getGlobalNameAttr()));
  if (!global)
    return;
  Buffer *&buffer = tracer.getGlobal(global);
  if (!buffer) {
    buffer = &tracer.createRawBuffer(Origin::External);
    buffer->data =
        isNeverWritten(tracer, global) ? getInitializer(global) : nullptr;
  }
  tracer.set(op, Pointer{buffer, 0});
}

static void traceElementPointer(Tracer &tracer, LLVM::GEPOp op) {
  std::optional<Expr> offset = getElementOffset(
      op, [&](Value index) { return tracer.getInteger(index); });
  Pointer base = tracer.getPointer(op.getBase());
  if (offset)
    tracer.set(op, Pointer{base.buffer, base.byteOffset + *offset});
}

/// Only the distance between two addresses in one buffer is known.
static void traceAddressAsInteger(Tracer &tracer, LLVM::PtrToIntOp op) {
  if (!op.getType().isInteger(64))
    return;
  auto [buffer, byteOffset] = tracer.getPointer(op.getArg());
  auto &bases = tracer.getExtension<BaseAddresses>();
  auto [base, isNew] = bases.byBuffer.try_emplace(buffer);
  if (isNew)
    base->second = tracer.createOpaque(op);
  if (!buffer->mayAlias)
    bases.distinct.insert(base->second.getAtom());
  tracer.set(op, base->second + byteOffset);
}

/// Whether `op` is a vectorizer's check that two distinct buffers are not too
/// close: `a - b < 32`.
static bool isDistanceCheck(Tracer &tracer, LLVM::ICmpOp op) {
  const auto &distinct = tracer.getExtension<BaseAddresses>().distinct;
  return op.getPredicate() == LLVM::ICmpPredicate::ult &&
         op.getRhs().getDefiningOp<LLVM::ConstantOp>() &&
         llvm::count_if(tracer.getInteger(op.getLhs()).getSymbols(),
                        [&](const Expr &symbol) {
                          return distinct.contains(symbol.getAtom());
                        }) == 2;
}

/// Whether `op` ends its other check: `a < bEnd && b < aEnd`.
static bool isOverlapCheck(Tracer &tracer, LLVM::ICmpOp op) {
  auto both =
      op->hasOneUse() ? dyn_cast<LLVM::AndOp>(*op->user_begin()) : nullptr;
  auto first = both ? both.getLhs().getDefiningOp<LLVM::ICmpOp>() : nullptr;
  if (!first || first == op || first.getPredicate() != op.getPredicate() ||
      op.getPredicate() != LLVM::ICmpPredicate::ult)
    return false;
  auto isSame = [&](Value current, Value other) {
    Known known = tracer.get(other);
    const auto *pointer = std::get_if<Pointer>(&known);
    return pointer && !pointer->buffer->mayAlias &&
           pointer->buffer == tracer.getPointer(current).buffer;
  };
  return isSame(op.getLhs(), first.getRhs()) &&
         isSame(op.getRhs(), first.getLhs());
}

/// Compares addresses within one buffer, and an allocation with null.
static void traceComparison(Tracer &tracer, LLVM::ICmpOp op) {
  if (isa<VectorType>(op.getType()))
    return;
  if (!isa<LLVM::LLVMPointerType>(op.getLhs().getType()))
    return isDistanceCheck(tracer, op) ? tracer.set(op, Expr(0))
                                       : evaluateInteger(tracer, op);
  Pointer lhs = tracer.getPointer(op.getLhs()),
          rhs = tracer.getPointer(op.getRhs());
  std::optional<Expr> result;
  if (lhs.buffer == rhs.buffer)
    result = applyIntegerOp(op, {lhs.byteOffset, rhs.byteOffset});
  else if (op.getRhs().getDefiningOp<LLVM::ZeroOp>() &&
           lhs.buffer->origin != Origin::External)
    result = applyIntegerOp(op, {Expr(1), Expr(0)});
  else if (isOverlapCheck(tracer, op))
    result = 0;
  if (result)
    tracer.set(op, *result);
}

/// Vectorizers check several allocations at once: they compare a vector of
/// them with null, and test the bits of the result.
static void traceBitcast(Tracer &tracer, LLVM::BitcastOp op) {
  auto check = op.getArg().getDefiningOp<LLVM::ICmpOp>();
  auto type = dyn_cast<VectorType>(op.getArg().getType());
  if (!check || !type || !op.getType().isInteger() ||
      check.getPredicate() != LLVM::ICmpPredicate::eq ||
      !check.getRhs().getDefiningOp<LLVM::ZeroOp>())
    return;
  int64_t numAllocations = 0;
  for (Value lanes = check.getLhs();
       auto insert = lanes.getDefiningOp<LLVM::InsertElementOp>();
       lanes = insert.getVector()) {
    Known lane = tracer.get(insert.getValue());
    const auto *pointer = std::get_if<Pointer>(&lane);
    if (!pointer || pointer->buffer->origin == Origin::External)
      return;
    ++numAllocations;
  }
  if (numAllocations == type.getNumElements())
    tracer.set(op, Expr(0));
}

void perf::addLLVMMemoryModels(OpModels &models) {
  models.add(traceBitcast);
  models.add(traceAddressAsInteger);
  models.add("llvm.alloca", [](Tracer &tracer, Operation *op) {
    tracer.set(op->getResult(0),
               Pointer{&tracer.createRawBuffer(Origin::Stack), 0});
  });
  models.add(traceLoad);
  models.add(traceStore);
  models.add(traceAddressOf);
  models.add(traceElementPointer);
  models.add(traceComparison);
  models.add("llvm.intr.memcpy llvm.intr.memmove llvm.intr.memset",
             traceBlockWrite);
  models.add("llvm.addrspacecast llvm.intr.expect", traceAlias);
  models.addFree(
      "llvm.intr.lifetime.start llvm.intr.lifetime.end llvm.intr.assume "
      "llvm.intr.dbg.declare llvm.intr.dbg.value llvm.intr.dbg.label "
      "llvm.intr.stacksave llvm.intr.stackrestore llvm.intr.prefetch "
      "llvm.intr.experimental.noalias.scope.decl llvm.mlir.undef "
      "llvm.mlir.poison llvm.mlir.zero "
      "llvm.inttoptr llvm.insertvalue llvm.extractvalue "
      "llvm.insertelement llvm.extractelement llvm.shufflevector");
}
