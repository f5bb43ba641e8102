//! What the host asks for, on the semihosting command line.

#[derive(Default)]
pub enum Task {
    /// What a debug probe gets, which passes no command line.
    #[default]
    Check,
    Orders,
    Sweep {
        f32_stride: usize,
    },
}

/// A fault on purpose, to show that the checks catch it.
#[derive(Clone, Copy, PartialEq)]
pub enum Fault {
    WrongResult,
    StrayWrite,
    Clobber,
    Hang,
}

#[derive(Default)]
pub struct Request {
    pub task: Task,
    pub fault: Option<Fault>,
}

impl Request {
    pub fn from_host() -> Self {
        let mut request = Self::default();
        if cfg!(feature = "wrong-result") {
            request.take("wrong-result");
        }
        if cfg!(feature = "hang") {
            request.take("hang");
        }
        if let Ok(words) = semihosting::experimental::env::args::<128>() {
            (&words).flatten().for_each(|word| request.take(word));
        }
        request
    }

    fn take(&mut self, word: &str) {
        match word {
            "check" => self.task = Task::Check,
            "orders" => self.task = Task::Orders,
            "wrong-result" => self.fault = Some(Fault::WrongResult),
            "stray-write" => self.fault = Some(Fault::StrayWrite),
            "clobber" => self.fault = Some(Fault::Clobber),
            "hang" => self.fault = Some(Fault::Hang),
            _ => {
                if let Some(Ok(f32_stride)) = word.strip_prefix("sweep:").map(str::parse) {
                    self.task = Task::Sweep { f32_stride };
                }
            }
        }
    }
}
