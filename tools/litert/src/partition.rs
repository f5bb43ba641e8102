//! Claims a subgraph's `DYNORM` operators. LiteRT joins those that can run in a row into one partition.

use crate::abi::{
    self, CUSTOM_OPERATOR, Context, Delegate, DelegateParams, OK, Registration, Status,
};
use crate::node::{Cause, Node};
use std::ffi::{CStr, c_int, c_void};

const NAME: &CStr = c"DYNORM";

/// Each operator's index in its subgraph. A bad one keeps its cause until there is a way to report it.
struct Partition(Vec<(c_int, Result<Node, Cause>)>);

impl Partition {
    /// Stops at the first operator that fails, and names it.
    fn each(&self, mut work: impl FnMut(&Node) -> Result<(), Cause>) -> Result<(), String> {
        self.0.iter().try_for_each(|(index, node)| {
            let refusal =
                |cause: &Cause| format!("operator {index}, a DYNORM, cannot run: {cause}");
            work(node.as_ref().map_err(refusal)?).map_err(|cause| refusal(&cause))
        })
    }
}

/// The delegate's `Prepare`, which LiteRT calls for each subgraph.
pub(crate) unsafe extern "C" fn claim(context: Context, delegate: *mut Delegate) -> Status {
    let Some(mut nodes) = context.execution_plan() else {
        return context.status(Err("dynorm's delegate cannot read the graph".into()));
    };
    // SAFETY: no node has been replaced yet, and a custom operator's name is a C string.
    nodes.retain(|&index| unsafe {
        context.node(index).is_some_and(|(_, &Registration { builtin_code, custom_name, .. })| {
            builtin_code == CUSTOM_OPERATOR
                && !custom_name.is_null()
                && CStr::from_ptr(custom_name) == NAME
        })
    });
    if nodes.is_empty() {
        return OK;
    }
    let kernel = Registration {
        init: Some(init),
        free: Some(free),
        prepare: Some(prepare),
        invoke: Some(invoke),
        profiling_string: 0,
        builtin_code: 0,
        custom_name: NAME.as_ptr(),
        version: 1,
        external_and_async_kernel: [0; 2],
        in_place: 0,
    };
    // SAFETY: the delegate is LiteRT's argument, and the callbacks are those below.
    unsafe { context.replace(&nodes, kernel, delegate) }
}

unsafe extern "C" fn init(
    context: Context,
    params: *const DelegateParams,
    _: usize,
) -> *mut c_void {
    // SAFETY: LiteRT passes the partition's nodes, and frees the partition before the context.
    let nodes = unsafe { (*params).nodes.values() }.iter().map(|&index| unsafe {
        let node = context.node(index).ok_or_else(|| "LiteRT has no such node".into());
        (index, node.and_then(|(node, _)| Node::new(context, node)))
    });
    Box::into_raw(Box::new(Partition(nodes.collect()))).cast()
}

unsafe extern "C" fn free(_: Context, partition: *mut c_void) {
    // SAFETY: it is what `init` returned, and LiteRT frees it once.
    drop(unsafe { Box::from_raw(partition.cast::<Partition>()) });
}

/// LiteRT calls this again whenever an input has another shape.
unsafe extern "C" fn prepare(context: Context, node: *mut abi::Node) -> Status {
    // SAFETY: the node is a partition's, and its data is what `init` returned.
    let (partition, outputs) =
        unsafe { (&*(*node).user_data.cast::<Partition>(), (*node).outputs.values()) };
    // A tensor that stays inside the partition gets memory only as a temporary.
    let mut inner = Vec::new();
    let prepared = partition.each(|operator| {
        inner.extend(Some(operator.output).filter(|tensor| !outputs.contains(tensor)));
        operator.prepare(context)
    });
    context.status(prepared.and_then(|()| {
        // SAFETY: nothing else borrows the node now.
        let set = context.set_temporaries(unsafe { &mut *node }, &inner);
        set.ok_or_else(|| "dynorm's delegate has run out of memory".into())
    }))
}

unsafe extern "C" fn invoke(context: Context, node: *mut abi::Node) -> Status {
    // SAFETY: as in `prepare`.
    let partition = unsafe { &*(*node).user_data.cast::<Partition>() };
    context.status(partition.each(|operator| operator.invoke(context)))
}
