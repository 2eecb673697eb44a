//! A list of cell values, at as few bytes each as the largest one needs.

#[derive(Clone, Debug)]
pub(crate) struct Values {
    bytes: Vec<u8>,
    /// 1, 2 or 4.
    width: usize,
}

impl Values {
    pub fn zeros(count: usize) -> Self {
        Self { bytes: vec![0; count], width: 1 }
    }

    #[inline(always)]
    pub fn get(&self, index: usize) -> u32 {
        match self.width {
            1 => self.bytes[index].into(),
            2 => u16::from_le_bytes(self.bytes.as_chunks().0[index]).into(),
            _ => u32::from_le_bytes(self.bytes.as_chunks().0[index]),
        }
    }

    pub fn set(&mut self, index: usize, value: u32) {
        let width = match value {
            0..=0xff => 1,
            0x100..=0xffff => 2,
            _ => 4,
        };
        if width > self.width {
            let count = self.bytes.len() / self.width;
            let mut wider = Self { bytes: vec![0; count * width], width };
            (0..count).for_each(|index| wider.set(index, self.get(index)));
            *self = wider;
        }
        for byte in 0..self.width {
            self.bytes[index * self.width + byte] = (value >> (8 * byte)) as u8;
        }
    }
}
