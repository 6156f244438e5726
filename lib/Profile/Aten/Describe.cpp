//===- Describe.cpp - From a recorded op to its saved form ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Aten/Describe.h"

#include "Aten/Rules.h"
#include "Aten/Writer.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;
using namespace mlir::perf;

void Rules::add(StringRef names, StringRef parameters,
                std::function<void(AtenCall &)> addResults) {
  Rule rule{llvm::to_vector(llvm::split(parameters, ' ')),
            std::move(addResults)};
  for (StringRef name : llvm::split(names, ' '))
    overloads[name].push_back(rule);
}

const Rules::Rule *Rules::find(StringRef name, size_t numArguments) const {
  auto found = overloads.find(name);
  if (found == overloads.end())
    return nullptr;
  const Rule *best = &found->second.front();
  for (const Rule &rule : found->second)
    if (rule.parameters.size() <= numArguments)
      best = &rule;
  return best;
}

static const Rules &getRules() {
  static const Rules rules = [] {
    Rules all;
    for (auto add : {addIndexingRules, addPointwiseRules, addProductRules,
                     addReductionRules})
      add(all);
    return all;
  }();
  return rules;
}

std::string perf::getOpName(StringRef recordedName) {
  return recordedName.consume_front("aten::") ? "aten." + recordedName.str()
                                              : recordedName.str();
}

bool perf::showsResult(StringRef op, StringRef view) {
  return op == "aten::cat"
             ? view == "aten::narrow"
             : view == "aten::as_strided" && op.starts_with("aten::") &&
                   op.contains("index");
}

/// Takes the last two arguments that look alike for one, as in `x * x`.
static bool shareArguments(AtenCall &call) {
  for (auto last = call.arguments.rbegin(); last != call.arguments.rend();
       ++last) {
    for (Argument &earlier :
         llvm::make_range(last + 1, call.arguments.rend())) {
      if (last->identity || last->tensors.empty() ||
          last->tensors != earlier.tensors)
        continue;
      last->identity = earlier.identity = 0;
      return true;
    }
  }
  return false;
}

static AtenText write(AtenCall &call) {
  AtenText text{writeFunction(call), "", call.isApproximate};
  bool isProduct = call.hasTensor("mat1") || call.hasTensor("weight") ||
                   call.hasTensor("query");
  call.set("allow_tf32", 1);
  call.set("allow_f16_sums", 1);
  if (shareArguments(call) || isProduct)
    text.cheaperFunction = writeFunction(call);
  return text;
}

std::optional<Run::Call> perf::describeOp(const RecordedOp &op) {
  Run::Call described{getOpName(op.name)};
  StringRef name = op.name;
  name.consume_front("aten::");
  bool isInPlace = !name.ends_with("__") && name.consume_back("_");
  AtenCall call(name, op.inputs, op.listType);
  const Rules::Rule *rule = getRules().find(
      name.starts_with("_foreach_") ? "_foreach" : name, call.arguments.size());
  if (!rule && isInPlace)
    rule = getRules().find(name.str() + "_", call.arguments.size());
  if (!rule)
    return std::nullopt;
  if (!op.viewInputs.empty())
    call.viewArguments = AtenCall("", op.viewInputs, "").arguments;
  call.nameArguments(rule->parameters);
  rule->addResults(call);
  // An op on each element casts its result to the type of `out`.
  if (call.getInteger("pointwise") && !call.extraArguments.empty())
    for (const TensorShape &out : call.extraArguments.back().tensors)
      call.results.back().type = out.type;
  if (isInPlace) {
    call.results.clear();
    call.updated.insert(call.updated.begin(), "self");
  }
  if (op.usesTf32)
    call.set("allow_tf32", 1);
  if (!call.collectiveName.empty())
    described.name = "c10d." + call.collectiveName;
  if (call.finish())
    described.work = write(call);
  else
    described.work = Uncountable{call.failure};
  return described;
}

std::optional<AtenText> perf::describeCopy(CopyKind kind, int64_t bytes,
                                           bool isPinned) {
  if (kind == CopyKind::Other)
    return std::nullopt;
  AtenCall call(kind == CopyKind::Fill       ? "zeros"
                : kind == CopyKind::OnDevice ? "clone"
                                             : "transfer");
  TensorShape data = call.makeDense({bytes}, findScalarType("Byte"));
  if (kind == CopyKind::OnDevice || kind == CopyKind::ToHost)
    call.arguments.push_back({"self", {data}});
  if (kind != CopyKind::ToHost)
    call.results.push_back(data);
  call.set("pinned", isPinned);
  if (!call.finish())
    return std::nullopt;
  return AtenText{writeFunction(call)};
}
