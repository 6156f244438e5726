//===- LLVMMemory.cpp - Pointers and stack slots --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Models/LLVMMemory.h"

#include "Models/Arithmetic.h"
#include "OpModels.h"
#include "Types.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/IR/Dominance.h"
#include "mlir/Interfaces/DataLayoutInterfaces.h"

using namespace mlir;
using namespace mlir::perf;
using Origin = Buffer::Origin;

namespace {
/// The last store to some bytes of a stack allocation.
struct Slot {
  int64_t numBytes;
  Known value;
  Type type;
  Operation *store;
  const Nest *nest;
  /// Set if the bytes are a copy of those at this address of a constant.
  std::optional<Pointer> copyOf = std::nullopt;
  bool isZeroed = false;
};

struct StackState : TracerExtension {
  /// By allocation and offset.
  DenseMap<const Buffer *, std::map<int64_t, Slot>> slots;
  DominanceInfo dominance;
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

//===----------------------------------------------------------------------===//
// Reading scalars back
//===----------------------------------------------------------------------===//

static Known getZero(Type type) {
  return isa<FloatType>(type) ? Known(0.0) : Known(Expr(0));
}

/// Appends the bytes of a constant's initial value, least significant first.
static LogicalResult appendBytes(Attribute data,
                                 SmallVectorImpl<uint8_t> &bytes) {
  constexpr size_t maxBytes = 4096;
  auto appendBits = [&](const APInt &bits) {
    for (unsigned bit = 0; bit + 8 <= bits.getBitWidth(); bit += 8)
      bytes.push_back(bits.extractBitsAsZExtValue(8, bit));
    return success();
  };
  auto appendAll = [&](auto &&parts) {
    return success(llvm::all_of(parts, [&](Attribute part) {
      return bytes.size() >= maxBytes || succeeded(appendBytes(part, bytes));
    }));
  };
  if (auto integer = dyn_cast_if_present<IntegerAttr>(data))
    return appendBits(integer.getValue());
  if (auto real = dyn_cast_if_present<FloatAttr>(data))
    return appendBits(real.getValue().bitcastToAPInt());
  if (auto text = dyn_cast_if_present<StringAttr>(data)) {
    llvm::append_range(bytes, text.getValue().take_front(maxBytes));
    return success();
  }
  if (auto dense = dyn_cast_if_present<DenseElementsAttr>(data))
    return appendAll(dense.getValues<Attribute>());
  auto list = dyn_cast_if_present<ArrayAttr>(data);
  return list ? appendAll(list) : failure();
}

/// Reads `type` from `offset` of the bytes of a constant.
static Known readConstant(Attribute data, int64_t offset, Type type) {
  if (isa_and_present<LLVM::ZeroAttr>(data))
    return getZero(type);
  SmallVector<uint8_t> bytes;
  unsigned numBits = getStorageBits(type);
  if (!type.isIntOrFloat() || numBits % 8 != 0 ||
      failed(appendBytes(data, bytes)) || offset < 0 ||
      offset + numBits / 8 > std::ssize(bytes))
    return {};
  APInt bits(numBits, 0);
  for (unsigned bit = 0; bit < numBits; bit += 8)
    bits.insertBits(bytes[offset + bit / 8], bit, 8);
  if (auto real = dyn_cast<FloatType>(type))
    return getConstantValue(
        FloatAttr::get(type, APFloat(real.getFloatSemantics(), bits)));
  return getConstantValue(IntegerAttr::get(type, bits));
}

/// The constant that a stored value is, for reading it as another type.
static Attribute getStoredConstant(const Slot &slot) {
  if (!slot.type)
    return nullptr;
  if (const auto *real = std::get_if<double>(&slot.value);
      real && isa<FloatType>(slot.type))
    return FloatAttr::get(slot.type, *real);
  const auto *integer = std::get_if<Expr>(&slot.value);
  if (integer && integer->getConstant() && isa<IntegerType>(slot.type))
    return IntegerAttr::get(slot.type, integer->getConstant().value_or(0));
  auto store = dyn_cast<LLVM::StoreOp>(slot.store);
  auto constant =
      store ? store.getValue().getDefiningOp<LLVM::ConstantOp>() : nullptr;
  return constant ? constant.getValue() : nullptr;
}

Known perf::loadScalar(Tracer &tracer, Operation *reader,
                       const Pointer &address, Type type) {
  std::optional<int64_t> offset = address.byteOffset.getConstant();
  if (!offset)
    return {};
  if (address.buffer->data)
    return readConstant(address.buffer->data, *offset, type);

  StackState &state = tracer.getExtension<StackState>();
  std::map<int64_t, Slot> &slots = state.slots[address.buffer];
  auto after = slots.upper_bound(*offset);
  if (after == slots.begin())
    return {};
  const auto &[start, slot] = *std::prev(after);
  bool hasRun =
      isWithin(tracer.getNest(), slot.nest) ||
      (slot.store->getParentRegion()->isAncestor(reader->getParentRegion()) &&
       state.dominance.dominates(slot.store, reader));
  if (!hasRun || *offset + getNumBytes(reader, type) > start + slot.numBytes)
    return {};
  if (slot.isZeroed)
    return getZero(type);
  if (slot.copyOf)
    return loadScalar(
        tracer, reader,
        {slot.copyOf->buffer, slot.copyOf->byteOffset + (*offset - start)},
        type);
  if (slot.type == type && start == *offset)
    return slot.value;
  return readConstant(getStoredConstant(slot), *offset - start, type);
}

static void writeSlot(Tracer &tracer, const Pointer &address, Slot slot) {
  std::map<int64_t, Slot> &slots =
      tracer.getExtension<StackState>().slots[address.buffer];
  std::optional<int64_t> start = address.byteOffset.getConstant();
  if (!start || slot.numBytes <= 0)
    return slots.clear();
  // What is left on either side of the new bytes stays zero.
  SmallVector<std::pair<int64_t, Slot>> remains;
  std::erase_if(slots, [&](const auto &entry) {
    auto [begin, old] = entry;
    int64_t end = begin + old.numBytes, newEnd = *start + slot.numBytes;
    if (end <= *start || begin >= newEnd)
      return false;
    for (auto [from, to] : {std::pair(begin, *start), std::pair(newEnd, end)}) {
      old.numBytes = to - from;
      if (old.isZeroed && from < to)
        remains.emplace_back(from, old);
    }
    return true;
  });
  slots.insert(remains.begin(), remains.end());
  slots.insert_or_assign(*start, std::move(slot));
}

static void forgetSlot(Tracer &tracer, Value address) {
  while (auto gep = address.getDefiningOp<LLVM::GEPOp>())
    address = gep.getBase();
  Known known = tracer.get(address);
  if (const auto *pointer = std::get_if<Pointer>(&known))
    tracer.getExtension<StackState>().slots.erase(pointer->buffer);
}

void perf::forgetSlotsPassedTo(Tracer &tracer, Operation *call) {
  for (Value operand : call->getOperands())
    if (isa<LLVM::LLVMPointerType>(operand.getType()))
      forgetSlot(tracer, operand);
}

void perf::forgetSlotsWrittenIn(Tracer &tracer, ArrayRef<Block *> blocks) {
  if (tracer.getExtension<StackState>().slots.empty())
    return;
  for (Block *block : blocks) {
    block->walk([&](Operation *op) {
      if (auto store = dyn_cast<LLVM::StoreOp>(op))
        forgetSlot(tracer, store.getAddr());
      else if (isa<LLVM::MemcpyOp, LLVM::MemmoveOp, LLVM::MemsetOp>(op))
        forgetSlot(tracer, op->getOperand(0));
      else if (isa<CallOpInterface>(op))
        forgetSlotsPassedTo(tracer, op);
    });
  }
}

//===----------------------------------------------------------------------===//
// Ops
//===----------------------------------------------------------------------===//

/// Records a read or write of `numBytes`, unless they are a stack slot's or a
/// small constant's.
static void access(Tracer &tracer, const Pointer &address, const Expr &numBytes,
                   bool isWrite) {
  Buffer *buffer = address.buffer;
  if (buffer->origin == Origin::Stack)
    return;
  ElementSet bytes = ElementSet::getWhole(numBytes);
  bytes.indices.front() += address.byteOffset;
  View view{buffer, {buffer->numElements}};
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
  TraceMark begin = tracer.mark();
  access(tracer, address, getNumBytes(op, op.getType()), /*isWrite=*/false);
  tracer.endElementOp(op, begin, /*isVector=*/false);
}

static void traceStore(Tracer &tracer, LLVM::StoreOp op) {
  Pointer address = tracer.getPointer(op.getAddr());
  Type type = op.getValue().getType();
  int64_t numBytes = getNumBytes(op, type);
  if (address.buffer->origin == Origin::Stack)
    writeSlot(
        tracer, address,
        {numBytes, tracer.get(op.getValue()), type, op, tracer.getNest()});
  TraceMark begin = tracer.mark();
  access(tracer, address, numBytes, /*isWrite=*/true);
  tracer.endElementOp(op, begin, /*isVector=*/false);
}

/// memcpy, memmove and memset: a destination, a source or value, and a length.
static void traceBlockWrite(Tracer &tracer, Operation *op) {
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
    return global.getValueOrNull();
  // A struct, such as a complex number, is built one field at a time.
  SmallVector<Attribute> fields;
  Value value = body->back().getOperand(0);
  if (value.getDefiningOp<LLVM::ZeroOp>())
    return LLVM::ZeroAttr::get(global.getContext());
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

static void traceAddressOf(Tracer &tracer, LLVM::AddressOfOp op) {
  auto global = dyn_cast_if_present<LLVM::GlobalOp>(
      tracer.symbols.lookUp(op, op.getGlobalNameAttr()));
  if (!global)
    return;
  Buffer *&buffer = tracer.getGlobal(global);
  if (!buffer) {
    buffer = &tracer.createRawBuffer(Origin::External);
    buffer->data = global.getConstant() ? getInitializer(global) : nullptr;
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

bool perf::traceRuntimeCall(Tracer &tracer, Operation *call, StringRef name) {
  auto isOneOf = [&](std::initializer_list<StringRef> names) {
    return llvm::is_contained(names, name);
  };
  if (isOneOf({"malloc", "calloc", "aligned_alloc", "_Znwm", "_Znam"}) &&
      call->getNumResults() == 1) {
    tracer.set(call->getResult(0),
               Pointer{&tracer.createRawBuffer(Origin::Local), 0});
    return true;
  }
  if (!name.consume_front("cuda"))
    name.consume_front("hip");
  if (isOneOf({"Malloc", "MallocManaged"}) && call->getNumOperands() > 0) {
    Pointer address{&tracer.createRawBuffer(Origin::Local), 0};
    Value slot = call->getOperand(0);
    writeSlot(tracer, tracer.getPointer(slot),
              {8, address, slot.getType(), call, tracer.getNest()});
    return true;
  }
  if (isOneOf({"Memcpy", "MemcpyAsync"}) && call->getNumOperands() >= 4) {
    // Kinds 1 and 2 are to and from the device in both runtimes.
    int64_t kind =
        tracer.getInteger(call->getOperand(3)).getConstant().value_or(0);
    if (kind == 1 || kind == 2)
      tracer.trace.hostLinkBytes.emplace_back(
          tracer.getInteger(call->getOperand(2)), tracer.getNest());
    else if (kind == 3)
      traceBlockWrite(tracer, call);
    return kind >= 1 && kind <= 3;
  }
  return isOneOf({"free", "Free", "_ZdlPv", "_ZdaPv", "_ZdlPvm", "printf",
                  "puts", "fprintf", "fwrite", "__assert_fail",
                  "StreamSynchronize"});
}

void perf::addLLVMModels(OpModels &models) {
  models.add("llvm.alloca", [](Tracer &tracer, Operation *op) {
    tracer.set(op->getResult(0),
               Pointer{&tracer.createRawBuffer(Origin::Stack), 0});
  });
  models.add(traceLoad);
  models.add(traceStore);
  models.add(traceAddressOf);
  models.add(traceElementPointer);
  models.add("llvm.intr.memcpy llvm.intr.memmove llvm.intr.memset",
             traceBlockWrite);
  models.addAlias("llvm.addrspacecast llvm.intr.expect");
  models.addFree(
      "llvm.intr.lifetime.start llvm.intr.lifetime.end llvm.intr.assume "
      "llvm.intr.dbg.declare llvm.intr.dbg.value llvm.intr.dbg.label "
      "llvm.intr.stacksave llvm.intr.stackrestore llvm.intr.prefetch "
      "llvm.intr.experimental.noalias.scope.decl llvm.mlir.undef "
      "llvm.mlir.poison llvm.mlir.zero llvm.bitcast llvm.ptrtoint "
      "llvm.inttoptr llvm.insertvalue llvm.extractvalue "
      "llvm.insertelement llvm.extractelement llvm.shufflevector");
}
