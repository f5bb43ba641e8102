//! Shorthand for implementing the lane traits.

/// Implements `+ - * /` from an expression for each.
macro_rules! operators {
    ([$($generics:tt)*] $type:ty, |$a:ident, $b:ident| $add:expr, $sub:expr, $mul:expr, $div:expr) => {
        operators!(@ [$($generics)*] $type, Add add $a $b $add);
        operators!(@ [$($generics)*] $type, Sub sub $a $b $sub);
        operators!(@ [$($generics)*] $type, Mul mul $a $b $mul);
        operators!(@ [$($generics)*] $type, Div div $a $b $div);
    };
    (@ [$($generics:tt)*] $type:ty, $trait:ident $method:ident $a:ident $b:ident $body:expr) => {
        impl<$($generics)*> core::ops::$trait for $type {
            type Output = Self;

            #[inline(always)]
            fn $method(self, $b: Self) -> Self {
                let $a = self;
                $body
            }
        }
    };
}

/// Implements methods, from an expression for each. An argument or a result without a type is `Self`.
/// The first argument names `self`. A method that starts with `fn` has no `self`.
macro_rules! lane_methods {
    (fn $name:ident $arguments:tt $(-> $result:ty)? => $body:expr; $($others:tt)*) => {
        #[inline(always)]
        fn $name $arguments -> lane_methods!(@ $($result)?) { $body }
        lane_methods!($($others)*);
    };
    ($name:ident($this:ident $(, $argument:ident $(: $type:ty)?)*) $(-> $result:ty)? => $body:expr;
        $($others:tt)*) => {
        #[inline(always)]
        fn $name(self $(, $argument: lane_methods!(@ $($type)?))*) -> lane_methods!(@ $($result)?) {
            let $this = self;
            $body
        }
        lane_methods!($($others)*);
    };
    () => {};
    (@) => { Self };
    (@ $type:ty) => { $type };
}

pub(crate) use {lane_methods, operators};
