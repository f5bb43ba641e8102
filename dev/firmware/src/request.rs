//! What the host asks for, on the semihosting command line.

pub enum Task {
    Check,
    Count,
    Orders,
    Sweep { f32_stride: usize },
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
    /// A debug probe that passes no command line gets the checks and the counts.
    pub task: Option<Task>,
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
            "check" => self.task = Some(Task::Check),
            "count" => self.task = Some(Task::Count),
            "orders" => self.task = Some(Task::Orders),
            "wrong-result" => self.fault = Some(Fault::WrongResult),
            "stray-write" => self.fault = Some(Fault::StrayWrite),
            "clobber" => self.fault = Some(Fault::Clobber),
            "hang" => self.fault = Some(Fault::Hang),
            _ => {
                if let Some(Ok(f32_stride)) = word.strip_prefix("sweep:").map(str::parse) {
                    self.task = Some(Task::Sweep { f32_stride });
                }
            }
        }
    }
}
